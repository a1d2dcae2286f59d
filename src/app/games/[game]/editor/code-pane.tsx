import dynamic from "next/dynamic";
import { type ReactElement, useId, useRef } from "react";
import type { BuildError } from "@/api/types";
import { BuildFailure } from "@/components/editor/build-failure";
import type { EditorHandle } from "@/components/editor/code-editor";
import { Notice } from "@/components/ui/notice";
import type { Desk } from "./use-draft";
import type { Rejection } from "./use-tests";

const CodeEditor = dynamic(
  async () => (await import("@/components/editor/code-editor")).CodeEditor,
  {
    ssr: false,
    loading: () => <p className="p-4 text-muted">Loading the editor…</p>,
  },
);

const NOT_REJECTED = { log: null, errors: [] as BuildError[] };

interface Props {
  desk: Desk;
  rejected: Rejection | null;
}

export function CodePane({ desk, rejected }: Props): ReactElement {
  const { language } = desk.draft;
  const editor = useRef<EditorHandle>(null);
  const hintId = useId();
  const { log, errors } = rejected?.language === language ? rejected : NOT_REJECTED;
  return (
    <>
      <div className="relative min-h-32 grow max-lg:h-[55dvh]">
        <div className="absolute inset-0">
          <CodeEditor
            key={language}
            {...desk.draft}
            languageName={desk.language?.name ?? language}
            errors={errors}
            builtSource={rejected?.source ?? ""}
            onChange={desk.edit}
            describedBy={hintId}
            handle={editor}
          />
        </div>
      </div>
      <p className="flex flex-wrap justify-between gap-x-4 bg-well px-3 py-1 text-xs text-muted">
        <span>{desk.isSaved && "Your draft is kept in this browser."}</span>
        <span id={hintId} className="pointer-coarse:sr-only">
          Tab indents. Esc and then Tab leaves the editor.
        </span>
      </p>
      {!desk.isSaved && (
        <div className="p-2">
          <Notice tone="bad">
            This browser's storage is full or blocked, so your draft will go when the page does.
            Download it to keep it.
          </Notice>
        </div>
      )}
      {log && (
        <BuildFailure log={log} errors={errors} onPick={(error) => editor.current?.goTo(error)} />
      )}
    </>
  );
}
