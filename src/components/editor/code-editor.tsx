import { indentWithTab } from "@codemirror/commands";
import { indentUnit, LanguageDescription } from "@codemirror/language";
import { languages as GRAMMARS } from "@codemirror/language-data";
import { type Diagnostic, forEachDiagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Prec, StateEffect, type Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import {
  type ReactElement,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import type { BuildError } from "@/api/types";
import { clamp } from "@/engine";
import type { Draft } from "./drafts";
import { traceLines } from "./moved-lines";
import { THEME } from "./theme";

export interface EditorHandle {
  goTo(error: BuildError): void;
}

interface Props extends Draft {
  /** By which its grammar is found. */
  languageName: string;
  errors: readonly BuildError[];
  /** The code that the errors were found in, which may have been edited since. */
  builtSource: string;
  onChange(source: string): void;
  /** The id of the text that tells how to leave by keyboard. */
  describedBy: string;
  handle: Ref<EditorHandle>;
}

/** Ctrl+Enter belongs to the page, and must not also insert a line. */
const KEYS = Prec.high(keymap.of([indentWithTab, { key: "Mod-Enter", run: () => true }]));

const TAB_LEAVES_MS = 2000;

/** CodeMirror's own way out misses an Escape that also ends a selection or a completion. */
const WAY_OUT = EditorView.domEventObservers({
  keydown({ key }, view) {
    if (key === "Escape") view.setTabFocusMode(TAB_LEAVES_MS);
  },
});

function indentOf(source: string): string {
  return /^(?:\t| {2,4})/m.exec(source)?.[0] ?? "    ";
}

/** Underlines the whole line, less its indentation. */
function markOf(doc: Text, { line, message }: BuildError): Diagnostic {
  const { to, text } = doc.line(clamp(line, 1, doc.lines));
  return { from: to - text.trimStart().length, to, message, severity: "error" };
}

/** Give it the language as its `key`, so that undo never brings back another language's code. */
export function CodeEditor(props: Props): ReactElement {
  const { language, languageName, source, errors, builtSource, onChange, describedBy, handle } =
    props;
  const holder = useRef<HTMLDivElement>(null);
  const marks = useRef(new Map<BuildError, Diagnostic>());
  const [view, setView] = useState<EditorView | null>(null);
  const report = useEffectEvent((text: string) => text !== source && onChange(text));
  const currentSource = useEffectEvent(() => source);

  useEffect(() => {
    const doc = currentSource();
    const created = new EditorView({
      parent: holder.current ?? undefined,
      doc,
      extensions: [
        basicSetup,
        lintGutter(),
        KEYS,
        WAY_OUT,
        THEME,
        indentUnit.of(indentOf(doc)),
        EditorView.contentAttributes.of({
          "aria-label": "Your code",
          "aria-describedby": describedBy,
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) report(state.doc.toString());
        }),
      ],
    });
    // Each grammar is fetched when its language is first chosen.
    LanguageDescription.matchLanguageName(GRAMMARS, languageName, false)
      ?.load()
      .then(
        (syntax) => created.dispatch({ effects: StateEffect.appendConfig.of(syntax) }),
        // Code can be written without colours.
        () => {},
      );
    setView(created);
    return () => created.destroy();
  }, [language, languageName, describedBy]);

  useEffect(() => {
    if (!view || view.state.doc.toString() === source) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
  }, [view, source]);

  useEffect(() => {
    if (!view) return;
    const { doc } = view.state;
    const placeOf = traceLines(builtSource, doc.toString());
    marks.current = new Map(
      errors.map((error) => [error, markOf(doc, { ...error, line: placeOf(error.line) })]),
    );
    const diagnostics = [...marks.current.values()];
    const effects = diagnostics.slice(0, 1).map(({ from }) => EditorView.scrollIntoView(from));
    view.dispatch(setDiagnostics(view.state, diagnostics), { effects });
  }, [view, errors, builtSource]);

  useImperativeHandle(handle, () => ({
    goTo(error) {
      if (!view) return;
      // A mark moves with its line as the code above it is edited.
      let anchor = markOf(view.state.doc, error).from;
      forEachDiagnostic(view.state, (mark, from) => {
        if (mark === marks.current.get(error)) anchor = from;
      });
      const effects = EditorView.scrollIntoView(anchor, { y: "center" });
      view.dispatch({ selection: { anchor }, effects });
      view.focus();
    },
  }));

  return <div ref={holder} className="h-full" />;
}
