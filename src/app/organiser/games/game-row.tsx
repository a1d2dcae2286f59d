import type { ReactElement } from "react";
import type { CatalogueRow } from "@/api/types";
import { withQuery } from "@/components/addresses";
import { countOf } from "@/components/format";
import { ActionForm } from "@/components/ui/action-form";
import { Ago } from "@/components/ui/ago";
import { SelectField } from "@/components/ui/choices";
import { Link } from "@/components/ui/link";
import { Tag } from "@/components/ui/tag";
import { describeSeats, isPuzzle, range } from "@/engine";
import { moveLadder, setGameHidden } from "../actions";

const MOVING =
  "Its next matches are played by that version's rules. Leagues and ratings stay, " +
  "and a boss of another name means a new duel for every bot in that league.";

export function GameRow({ game }: { game: CatalogueRow }): ReactElement {
  const { id, name, version, leagues, addedAt, isHidden, failures } = game;
  const seats = isPuzzle(game) ? "a puzzle" : `${describeSeats(game)} seats`;
  return (
    <li className="space-y-3 px-4 py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="min-w-0 grow basis-48">
          <Link href={`/games/${id}`} className="link text-lg wrap-anywhere">
            <bdi>{name}</bdi>
          </Link>{" "}
          {isHidden && <Tag>Hidden</Tag>}
          <p className="text-sm text-muted">
            {addedAt ? (
              <>
                Version {version}, added <Ago time={addedAt} />
              </>
            ) : (
              "Built in"
            )}{" "}
            · {seats} · {countOf(leagues.length, "league")}
          </p>
        </div>
        <Link
          href={withQuery("/contests/new", { game: id })}
          aria-label={`Start a contest: ${name}`}
          className="button button-small"
        >
          Start a contest
        </Link>
        <ActionForm
          action={setGameHidden.bind(null, id, !isHidden)}
          submit={isHidden ? "Show" : "Hide"}
          subject={name}
        />
      </div>
      {failures > 0 && (
        <p className="text-sm font-bold text-bad">
          {countOf(failures, "match", "matches")} could not be played.{" "}
          <Link href="/organiser" className="link">
            See why
          </Link>
        </p>
      )}
      {addedAt &&
        version > 1 &&
        game.ladders.map((ladder) => <LadderVersion key={ladder.ladder} {...ladder} game={game} />)}
    </li>
  );
}

function LadderVersion({
  game,
  ladder,
  contest,
  version,
}: CatalogueRow["ladders"][number] & { game: CatalogueRow }): ReactElement {
  const title = contest ?? "The open ladder";
  const others = range(game.version)
    .map((index) => game.version - index)
    .filter((other) => other !== version);
  return (
    <details key={version} className="text-sm">
      <summary className="leading-6 wrap-anywhere">
        <b>
          <bdi>{title}</bdi>
        </b>{" "}
        plays version {version} {version < game.version && <Tag tone="sun">Not the newest</Tag>}
      </summary>
      <div className="max-w-xs pt-2">
        <ActionForm
          action={moveLadder.bind(null, ladder)}
          submit="Move"
          subject={contest ?? game.name}
          warning={MOVING}
        >
          <SelectField label="To version" name="version">
            {others.map((other) => (
              <option key={other}>{other}</option>
            ))}
          </SelectField>
        </ActionForm>
      </div>
    </details>
  );
}
