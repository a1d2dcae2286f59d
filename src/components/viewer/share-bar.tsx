import { Download } from "lucide-react";
import { memo, type ReactElement, useState } from "react";
import type { Replay } from "@/engine";
import { listed } from "@/engine";
import { Checkbox } from "../ui/choices";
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
  const [includesStderr, setIncludesStderr] = useState(false);
  const authors = stderrAuthors(replay);
  const fileName = `${replay.game}-${matchId ?? `seed-${replay.seed}`}.replay.json`;
  return (
    <div className="space-y-3 text-sm text-muted wrap-anywhere">
      <p className="flex flex-wrap items-center gap-3">
        {linkedTurn !== undefined && (
          <CopyButton
            label="Copy a link to this turn"
            text={() => `${location.origin}${location.pathname}?turn=${linkedTurn}`}
          />
        )}
        <button
          type="button"
          className="button button-small"
          onClick={() => save(includesStderr ? replay : withoutStderr(replay), fileName)}
        >
          <Download size={15} /> Download the replay
        </button>
        <span>
          Seed <code className="select-all">{replay.seed}</code>
        </span>
      </p>
      {authors.length > 0 && (
        <Checkbox
          label={`Include the stderr of ${listed(authors)}`}
          checked={includesStderr}
          onChange={({ target }) => setIncludesStderr(target.checked)}
        >
          Anyone who gets the file can then read it and the values in it, and a traceback may quote
          source code.
        </Checkbox>
      )}
    </div>
  );
});

/** An organiser is sent every player's stderr, and a file may hold anyone's. */
function stderrAuthors({ players = [] }: Replay): string[] {
  return [...new Set(players.filter(({ stderr }) => stderr?.length).map(({ name }) => name))];
}

/** Even an empty log goes, or `repro` would take that seat for the bot of whoever has the file. */
function withoutStderr(replay: Replay): Replay {
  return { ...replay, players: replay.players?.map(({ name }) => ({ name })) };
}

function save(replay: Replay, download: string): void {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(replay)], { type: "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}
