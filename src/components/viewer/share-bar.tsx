import { Download } from "lucide-react";
import { memo, type ReactElement } from "react";
import type { Replay } from "@/engine";
import { CopyButton } from "../ui/copy-button";
import type { PreparedMatch } from "./prepared-match";

interface Props {
  match: PreparedMatch;
  matchId?: number;
  /** The turn on show, if the page's address leads to this replay. */
  linkedTurn?: number;
}

export const ShareBar = memo(function ShareBar({
  match,
  matchId,
  linkedTurn,
}: Props): ReactElement {
  const { replay } = match;
  const fileName = `${replay.game}-${matchId ?? `seed-${replay.seed}`}.replay.json`;
  return (
    <p className="flex flex-wrap items-center gap-3 text-sm text-muted">
      {linkedTurn !== undefined && (
        <CopyButton
          label="Copy a link to this turn"
          text={() => `${location.origin}${location.pathname}?turn=${linkedTurn}`}
        />
      )}
      <button type="button" className="button button-small" onClick={() => save(replay, fileName)}>
        <Download size={15} /> Download the replay
      </button>
      <span>
        Seed <code className="select-all">{replay.seed}</code>
      </span>
    </p>
  );
});

function save(replay: Replay, download: string): void {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(replay)], { type: "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}
