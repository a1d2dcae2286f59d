import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { LadderOverview } from "@/api/types";
import { LeagueOpening } from "@/components/contest/league-opening";
import { countOf } from "@/components/format";
import { ActionForm } from "@/components/ui/action-form";
import { SelectField } from "@/components/ui/choices";
import { Field } from "@/components/ui/field";
import { LeagueName } from "@/components/ui/league-badge";
import { Panel } from "@/components/ui/panel";
import { TimeField } from "@/components/ui/time-field";
import { at, LEAGUE_NAMES } from "@/engine";
import { addLeague, openLeague } from "./actions";

const CANDIDATES_A_LEAGUE = 50;

export function LeaguesPanel({ ladder }: { ladder: LadderOverview }): ReactElement {
  return (
    <Panel title="Leagues">
      <ul className="divide-y-2">
        {ladder.leagues.map(({ league, opensAt, bots }) => (
          <li key={league} className="flex min-h-13 flex-wrap items-center gap-x-3 gap-y-1 py-2">
            <b className="grow">
              <LeagueName league={league} />
            </b>
            <span className="text-sm text-muted">
              {opensAt ? (
                <LeagueOpening ladder={ladder} opensAt={opensAt} />
              ) : (
                `Open · ${countOf(bots, "bot")}`
              )}
            </span>
            {opensAt && (
              <ActionForm
                action={openLeague.bind(null, ladder.ladder, league)}
                submit="Open now"
                subject={LEAGUE_NAMES[league]}
                warning={
                  `${LEAGUE_NAMES[league]} opens at once, with any closed league below it, ` +
                  "and the bots that have earned it move up. A league can't be closed again."
                }
              />
            )}
          </li>
        ))}
      </ul>
      <NewLeague ladder={ladder} />
    </Panel>
  );
}

async function NewLeague({ ladder }: { ladder: LadderOverview }): Promise<ReactElement | null> {
  const top = at(ladder.leagues, ladder.leagues.length - 1);
  const next = ladder.nextLeague;
  if (!next) return null;
  const [topName, name] = [LEAGUE_NAMES[top.league], LEAGUE_NAMES[next]];
  if (top.opensAt)
    return (
      <p className="text-muted">
        Once {topName} is open, you can add {name} above it.
      </p>
    );
  const { games } = await api();
  const boards = await Promise.all(
    ladder.leagues.toReversed().map(({ league }) =>
      games.leaderboard({
        game: ladder.game,
        ladder: ladder.ladder,
        league,
        pageSize: CANDIDATES_A_LEAGUE,
      }),
    ),
  );
  return (
    <details key={next} className="border-t-2 pt-4">
      <summary className="font-bold">Add {name}</summary>
      <p className="py-3 text-muted">
        When {topName} gets crowded, give it a boss: a copy of a bot that you choose. Whoever beats
        it moves up to {name}. The rules there are the game's own for {name}, or else stay the same.
      </p>
      <ActionForm
        action={addLeague.bind(null, ladder.ladder)}
        submit={`Add ${name}`}
        warning={`Every player's bot in ${topName} starts a duel with the new boss. The league can't be removed, and its boss can't be changed.`}
      >
        <SelectField label="Bot to copy" name="submissionId">
          {boards
            .filter(({ total }) => total > 0)
            .map(({ league, entries }) => (
              <optgroup key={league} label={LEAGUE_NAMES[league]}>
                {entries.map(({ submissionId, rank, player, version }) => (
                  <option key={submissionId} value={submissionId}>
                    {rank}. {player}, v{version}
                  </option>
                ))}
              </optgroup>
            ))}
        </SelectField>
        <Field label="The boss's name" name="bossName" maxLength={40} autoComplete="off" />
        <TimeField label={`${name} opens (empty for now)`} name="opensAt" isOptional />
      </ActionForm>
    </details>
  );
}
