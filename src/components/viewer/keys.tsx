import { X } from "lucide-react";
import {
  type ReactElement,
  type Ref,
  type RefObject,
  useEffectEvent,
  useLayoutEffect,
} from "react";
import type { Command } from "./playback";

export type Action = Command | { kind: "full-screen" } | { kind: "help" } | { kind: "zoom" };

interface Shortcut {
  /** As `KeyboardEvent.key` names it. */
  key: string;
  shownAs?: string;
  does: string;
  action: Action;
}

const SHORTCUTS: readonly Shortcut[] = [
  { key: " ", shownAs: "Space", does: "Play or pause", action: { kind: "toggle" } },
  { key: "ArrowLeft", shownAs: "Left", does: "One turn back", action: { kind: "step", by: -1 } },
  { key: "ArrowRight", shownAs: "Right", does: "One turn on", action: { kind: "step", by: 1 } },
  { key: ",", does: "Ten turns back", action: { kind: "step", by: -10 } },
  { key: ".", does: "Ten turns on", action: { kind: "step", by: 10 } },
  { key: "p", does: "Previous event", action: { kind: "event", direction: -1 } },
  { key: "n", does: "Next event", action: { kind: "event", direction: 1 } },
  { key: "Home", does: "To the start", action: { kind: "seek", turn: 0 } },
  { key: "End", does: "To the end", action: { kind: "seek", turn: Number.POSITIVE_INFINITY } },
  { key: "-", does: "Slower", action: { kind: "shift-speed", direction: -1 } },
  { key: "+", does: "Faster", action: { kind: "shift-speed", direction: 1 } },
  { key: "f", does: "Full screen", action: { kind: "full-screen" } },
  { key: "?", does: "List these keys", action: { kind: "help" } },
];

/** Whether the focused element has its own use for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  const owners = "input:not([type=range]), textarea, select, dialog, figure, [contenteditable]";
  return target.closest(key === " " ? `${owners}, button, summary` : owners) !== null;
}

/** Listens to the whole page, or only while the focus is within `scope`. */
export function useShortcuts(
  perform: (action: Action) => void,
  scope?: RefObject<HTMLElement | null>,
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (scope && !scope.current?.contains(document.activeElement)) return;
    const shortcut = SHORTCUTS.find(({ key }) => key === event.key);
    if (!shortcut || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    event.preventDefault();
    perform(shortcut.action);
  });
  // Before the first paint, so that no key pressed at the sight of the controls is lost.
  useLayoutEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}

export function KeysDialog({ ref }: { ref: Ref<HTMLDialogElement> }): ReactElement {
  return (
    <dialog
      ref={ref}
      aria-label="Keys"
      closedby="any"
      className="tile m-auto w-80 p-5 text-ink backdrop:bg-black/60"
    >
      <form method="dialog" className="mb-2 flex items-center justify-between">
        <h2 className="text-xl font-extrabold">Keys</h2>
        <button type="submit" aria-label="Close" className="icon-button">
          <X size={18} />
        </button>
      </form>
      <dl className="space-y-1.5">
        {SHORTCUTS.map(({ key, shownAs, does }) => (
          <div key={key} className="flex items-center justify-between">
            <dt>{does}</dt>
            <dd>
              <kbd className="rounded-md border-2 border-b-4 border-edge px-2 text-sm">
                {shownAs ?? key}
              </kbd>
            </dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}
