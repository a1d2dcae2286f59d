import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { SubmissionSummary } from "@/api/types";
import { gameName, ladderOf } from "@/app/lookups";
import { withQuery } from "@/components/addresses";
import { outlineOf } from "@/components/standing/outline";
import { Results } from "@/components/standing/results";
import { Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { isPuzzle } from "@/engine";
import { Climb } from "./climb";

interface Props {
  playerId: number;
  /** One for each of the player's ladders. */
  bots: SubmissionSummary[];
  slug: string;
  isHouse: boolean;
}

/** The player's climb and rating on one ladder, over all their versions, and their active bot's results. */
export async function Standing({
  playerId,
  bots,
  slug,
  isHouse,
}: Props): Promise<ReactElement | null> {
  const bot = bots.find(({ ladder }) => ladder === slug) ?? bots[0];
  if (!bot) return null;
  const { games, submissions } = await api();
  const gameNames = await Promise.all(bots.map(({ game }) => gameName(game)));
  const address = { game: bot.game, ladder: bot.ladder, playerId };
  const overview = await ladderOf(bot.game, bot.ladder);
  return (
    <Section title={isHouse ? "Results" : "Climb and results"}>
      <nav aria-label="Ladders" className="flex flex-wrap gap-2">
        {bots.map(({ id, ladder, contest }, index) => (
          <Link
            key={id}
            href={withQuery(`/players/${playerId}`, { ladder })}
            scroll={false}
            aria-current={id === bot.id || undefined}
            className="chip max-w-full"
          >
            <bdi className="truncate">{contest ?? gameNames[index]}</bdi>
          </Link>
        ))}
      </nav>
      {!isHouse && (
        <Climb leagues={overview.leagues} steps={await games.climb(address)} reached={bot.league} />
      )}
      {isPuzzle(overview) ? (
        <p className="text-muted">
          A puzzle's matches are on hidden seeds, so only their mean score is shown.
        </p>
      ) : (
        <Results
          bot={bot}
          outline={outlineOf(
            await games.ratingHistory(address),
            await submissions.breakdown({ id: bot.id }),
          )}
        />
      )}
    </Section>
  );
}
