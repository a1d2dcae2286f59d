import type { ReactElement } from "react";
import type { ContestPlace } from "@/api/types";
import type { Contest } from "@/app/lookups";
import { gamePath } from "@/components/addresses";
import { formatNumber, formatRating } from "@/components/format";
import { MemberNames } from "@/components/member-names";
import { PlayerLink } from "@/components/player-link";
import { classes } from "@/components/ui/classes";
import { EmptyState } from "@/components/ui/empty-state";
import { LeagueName } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/pager";
import { TableFrame } from "@/components/ui/table-frame";
import { Tag } from "@/components/ui/tag";
import { isPuzzle } from "@/engine";
import { Podium } from "./podium";

const PAGE_SIZE = 50;

interface Props {
  ladder: Contest;
  places: ContestPlace[];
  page: number;
}

export function Places({ ladder, places, page: wanted }: Props): ReactElement {
  if (places.length === 0) {
    return (
      <EmptyState title="Nobody is on the board">
        <p className="text-muted">A player appears here with their first working bot.</p>
      </EmptyState>
    );
  }
  const pageCount = Math.ceil(places.length / PAGE_SIZE);
  const page = Math.min(wanted, pageCount);
  const pageAt = (number: number): string => `/contests/${ladder.ladder}?page=${number}#standings`;
  const shown = places.filter(
    ({ player }, index) =>
      Math.ceil((index + 1) / PAGE_SIZE) === page || player.id === ladder.entrantId,
  );
  const hasFinal = shown.some(({ final }) => final);
  return (
    <>
      <Podium places={places} />
      <TableFrame label="Standings">
        <table className="rows">
          <thead>
            <tr>
              <th className="w-0">Rank</th>
              <th>{ladder.contest.teamSize > 1 ? "Team" : "Player"}</th>
              <th className={classes(hasFinal && "max-sm:hidden")}>League</th>
              {hasFinal ? (
                <>
                  <th className="text-right">Certainty</th>
                  <th className="text-right">Range</th>
                  <th className="text-right whitespace-nowrap max-sm:hidden">W · D · L</th>
                </>
              ) : (
                <th className="text-right max-sm:hidden">
                  {isPuzzle(ladder) ? "Mean score" : "Rating"}
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {shown.map((place) => (
              <Row
                key={place.player.id}
                {...{ ladder, place, hasFinal }}
                isMine={place.player.id === ladder.entrantId}
              />
            ))}
          </tbody>
        </table>
      </TableFrame>
      <Pager
        back={{ label: "Higher", href: page > 1 ? pageAt(page - 1) : null }}
        on={{ label: "Lower", href: page < pageCount ? pageAt(page + 1) : null }}
      >
        Page {page} of {pageCount}
      </Pager>
      <p className="text-sm text-muted">{orderOf(ladder, hasFinal)}</p>
    </>
  );
}

function orderOf(ladder: Contest, hasFinal: boolean): string {
  if (isPuzzle(ladder))
    return "Every bot has played the same hidden seeds. Equal scores share a place.";
  if (!hasFinal) return "A higher league comes first, and within a league the higher rating.";
  return (
    "Certainty is the chance that this is exactly a bot's true place, " +
    "and nine times in ten its true place is within the range. " +
    "Those outside the final follow by league, and then by rating."
  );
}

interface RowProps {
  ladder: Contest;
  place: ContestPlace;
  hasFinal: boolean;
  isMine: boolean;
}

function Row({ ladder, place, hasFinal, isMine }: RowProps): ReactElement {
  const { rank, player, league, rating, final, submissionId } = place;
  const shownRating =
    rating === null
      ? "Resting"
      : formatRating({ rating, isProvisional: false }, isPuzzle(ladder) ? 3 : undefined);
  return (
    <tr className={classes(isMine && "bg-sun-soft")}>
      <td className="text-xl font-extrabold">{rank}</td>
      <th scope="row" className="space-x-2">
        <PlayerLink player={player} />
        {isMine && <Tag tone="sun">You</Tag>}
        <MemberNames team={player} members={place.members} />
      </th>
      <td className={classes(hasFinal && "max-sm:hidden")}>
        <LeagueName league={league} />
      </td>
      {!hasFinal && <td className="text-right font-mono max-sm:hidden">{shownRating}</td>}
      {hasFinal && !final && (
        <td colSpan={3} className="text-right text-sm text-muted">
          Not in the final · {shownRating}
        </td>
      )}
      {final && (
        <>
          <td className="text-right font-mono font-bold">{formatCertainty(final.certainty)}</td>
          <td className="text-right font-mono whitespace-nowrap">
            {final.low === final.high ? final.low : `${final.low}–${final.high}`}
          </td>
          <td className="text-right font-mono text-sm whitespace-nowrap max-sm:hidden">
            <Link
              href={gamePath(ladder, "/matches", { submission: submissionId })}
              title="Replays"
              className="link font-normal"
            >
              {[final.wins, final.draws, final.losses].map(formatNumber).join(" · ")}
            </Link>
          </td>
        </>
      )}
    </tr>
  );
}

/** No number of matches makes a place quite sure. */
function formatCertainty(chance: number): string {
  return chance > 0.99 ? ">99%" : `${Math.round(chance * 100)}%`;
}
