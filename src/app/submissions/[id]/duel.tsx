import { Bot, Crown } from "lucide-react";
import type { ReactElement } from "react";
import type { GateAttempt, GateView } from "@/api/types";
import { countOf } from "@/components/format";
import { PlayerLink } from "@/components/player-link";
import { classes } from "@/components/ui/classes";
import { Link } from "@/components/ui/link";
import { clamp } from "@/engine";

const RESULTS = {
  win: { letter: "W", colours: "bg-good-soft text-good" },
  draw: { letter: "D", colours: "bg-line" },
  loss: { letter: "L", colours: "bg-bad-soft text-bad" },
};

interface Props {
  attempt: GateAttempt;
  gate: Extract<GateView, { kind: "duel" }>;
  name: string;
}

export function Duel({ attempt, gate, name }: Props): ReactElement {
  const { wins, losses, draws, games } = attempt;
  const played = games.flatMap(({ result, ...game }) => (result ? { ...game, result } : []));
  return (
    <>
      <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-3">
        <b className="truncate">{name}</b>
        <p className="text-4xl font-extrabold tabular-nums">
          {wins}
          <span className="px-1 text-muted">–</span>
          {losses}
        </p>
        <p className="text-right">
          <PlayerLink player={gate.boss} />
        </p>
      </div>
      <Rope lead={wins - losses} goal={gate.lead} />
      <p className="text-sm text-muted">
        The first to lead by {gate.lead} wins takes the duel, or else the leader after{" "}
        {gate.mostMatches} matches.
        {draws > 0 && ` ${countOf(draws, "draw")} pulled neither way.`}
      </p>
      <ol aria-label="Replays of the duel" className="flex flex-wrap gap-1 empty:hidden">
        {played.map(({ matchId, result, score }, index) => {
          const { letter, colours } = RESULTS[result];
          const look = classes(
            "grid size-6 place-items-center rounded-md font-mono text-xs font-bold",
            colours,
          );
          const label = `Match ${index + 1}: ${result}`;
          return (
            <li key={matchId}>
              {score === null ? (
                <abbr title={`${label} by forfeit`} className={look}>
                  {letter}
                </abbr>
              ) : (
                <Link
                  href={`/matches/${matchId}`}
                  aria-label={label}
                  className={classes(look, "hover:ring-2")}
                >
                  {letter}
                </Link>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** A tug of war: each win pulls the knot one step towards the winner's end. */
function Rope({ lead, goal }: { lead: number; goal: number }): ReactElement {
  const pull = clamp(lead / goal, -1, 1) * 50;
  const standing = lead === 0 ? "Level" : `${lead > 0 ? "Ahead" : "Behind"} by ${Math.abs(lead)}`;
  const glide = "duration-500 motion-safe:transition-all";
  return (
    <div role="img" aria-label={standing} className="flex items-center gap-6">
      <Bot size={28} className="text-good" />
      <div className="relative h-10 grow">
        <div className="rope absolute inset-x-0 top-3 h-4" />
        <div
          style={{ left: `${Math.min(50, 50 - pull)}%`, width: `${Math.abs(pull)}%` }}
          className={classes(
            "absolute -bottom-0.5 h-1.5 rounded-full",
            glide,
            lead > 0 ? "bg-good" : "bg-bad",
          )}
        />
        <div className="absolute inset-y-0 left-1/2 w-0.5 -translate-x-1/2 bg-control" />
        <div
          style={{ left: `${50 - pull}%` }}
          className={classes(
            "absolute top-0 grid size-10 -translate-x-1/2 place-items-center rounded-full border-2 border-on-sun bg-sun font-extrabold text-on-sun",
            glide,
          )}
        >
          {lead > 0 ? `+${lead}` : lead}
        </div>
      </div>
      <Crown size={28} className="text-bad" />
    </div>
  );
}
