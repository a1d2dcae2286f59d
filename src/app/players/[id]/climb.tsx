"use client";

import type { ReactElement, ReactNode } from "react";
import type { ClimbStep, LeagueView } from "@/api/types";
import { countOf } from "@/components/format";
import { Ago } from "@/components/ui/ago";
import { classes } from "@/components/ui/classes";
import { LeagueBadge } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { Tag } from "@/components/ui/tag";
import { isAbove, LEAGUE_NAMES, type League } from "@/engine";

interface Props {
  leagues: readonly LeagueView[];
  steps: readonly ClimbStep[];
  reached: League;
}

/** A player's way up one ladder: which version passed each gate, and how they fare at the next. */
export function Climb({ leagues, steps, reached }: Props): ReactElement {
  return (
    <ol
      aria-label="The climb"
      className="grid gap-3 sm:grid-cols-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none"
    >
      {leagues.map(({ league }) => {
        const step = steps.find((met) => met.league === league);
        const isAhead = isAbove(league, reached);
        return (
          <li
            key={league}
            className={classes(
              "panel min-w-0 space-y-1 p-3",
              isAhead && "border-dashed bg-transparent",
            )}
          >
            <p className="flex flex-wrap items-center gap-2 font-extrabold">
              <span className={classes(isAhead && "opacity-40 grayscale")}>
                <LeagueBadge league={league} size={28} />
              </span>
              {LEAGUE_NAMES[league]}
              {league === reached && <Tag tone="sun">Here</Tag>}
              {isAhead && <span className="sr-only">: not reached</span>}
            </p>
            {step && <Attempt step={step} />}
            {!step && isAbove(reached, league) && <p className="text-sm text-muted">Skipped</p>}
          </li>
        );
      })}
    </ol>
  );
}

function Attempt({ step }: { step: ClimbStep }): ReactElement {
  const { submissionId, version, tries, playedAt } = step;
  return (
    <>
      <p className="text-sm wrap-anywhere">
        <Link href={`/submissions/${submissionId}`} className="link">
          v{version}
        </Link>{" "}
        {describe(step)}
      </p>
      <p className="text-xs text-muted">
        {countOf(tries, "try", "tries")}
        {playedAt && (
          <>
            {" · "}
            <Ago time={playedAt} />
          </>
        )}
      </p>
    </>
  );
}

function describe({ gate, verdict, wins, losses }: ClimbStep): ReactNode {
  if (gate.kind === "trial") return `passed ${wins} of ${gate.games} trial games`;
  const verb = { passed: "beat", failed: "did not beat", open: "stands against" }[verdict];
  return (
    <>
      {verb} {gate.boss.name},{" "}
      <span className="whitespace-nowrap">
        {wins}–{losses}
      </span>
    </>
  );
}
