import type { ReactElement } from "react";
import { LeagueBadge } from "@/components/ui/league-badge";
import { LEAGUE_NAMES, LEAGUES } from "@/engine";

const STEPS = [
  {
    title: "Start from a starter",
    text: "It already reads the game and answers. Change a few lines, and upload it.",
  },
  {
    title: "Duel the boss",
    text: "Your bot plays the league's boss from both seats, until one of them pulls clear.",
  },
  {
    title: "Move up, for good",
    text: "A win promotes you at once, and the next duel begins. Nobody is ever demoted.",
  },
  {
    title: "Watch, learn, resubmit",
    text: "Where your bot stops, it is ranked. Every match has a replay that shows what to fix.",
  },
];

export function Climb(): ReactElement {
  return (
    <div className="grid items-end gap-10 pt-2 lg:grid-cols-[5fr_7fr]">
      <ol className="space-y-5">
        {STEPS.map(({ title, text }, index) => (
          <li key={title} className="flex gap-4">
            <span className="grid size-9 shrink-0 -rotate-6 place-items-center rounded-lg border-2 border-on-sun bg-sun text-lg font-extrabold text-on-sun">
              {index + 1}
            </span>
            <div>
              <h3 className="text-lg font-bold">{title}</h3>
              <p className="text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ol>
      <ol
        aria-label="The leagues, from the lowest"
        className="grid grid-cols-6 items-end gap-1 border-b-2 border-edge sm:gap-2"
      >
        {LEAGUES.map((league, index) => (
          <li key={league} className="grid justify-items-center gap-2 [&>svg]:h-auto [&>svg]:w-3/4">
            <LeagueBadge league={league} size={72} />
            <p
              style={{ height: `${3 + index * 2.4}rem` }}
              className="w-full rounded-t-xl border-2 border-b-0 border-edge bg-card pt-2.5 text-center text-xs font-extrabold sm:text-base"
            >
              {LEAGUE_NAMES[league]}
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
