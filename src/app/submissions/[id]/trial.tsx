import { Check, X } from "lucide-react";
import type { ReactElement } from "react";
import type { GateAttempt, GateView } from "@/api/types";
import { formatNumber } from "@/components/format";
import { classes } from "@/components/ui/classes";
import { Link } from "@/components/ui/link";
import { spellVerdict } from "@/engine";

interface Props {
  attempt: GateAttempt;
  gate: Extract<GateView, { kind: "trial" }>;
}

/** One line a game, as an online judge lists its tests. */
export function Trial({ attempt, gate }: Props): ReactElement {
  return (
    <>
      <p className="text-muted">
        <b className="text-ink">
          {attempt.wins} of {gate.games} passed.
        </b>{" "}
        A bot must {gate.goal} in every game.
      </p>
      <table className="rows text-sm [&_:is(td,th)]:py-1.5">
        <thead>
          <tr>
            <th>Game</th>
            <th>Verdict</th>
            <th className="text-right">Score</th>
            <th className="text-right">Replay</th>
          </tr>
        </thead>
        <tbody>
          {attempt.games.map((game, index) => (
            <TrialGame key={game.matchId} game={game} number={index + 1} />
          ))}
        </tbody>
      </table>
    </>
  );
}

function TrialGame({
  game,
  number,
}: {
  game: GateAttempt["games"][number];
  number: number;
}): ReactElement {
  const { matchId, result, score, verdict, cause } = game;
  const isPassed = result === "win";
  const Icon = isPassed ? Check : X;
  return (
    <tr>
      <th scope="row" className="font-mono">
        {number}
      </th>
      {result ? (
        <>
          <td
            className={classes(
              "font-bold sm:whitespace-nowrap",
              isPassed ? "text-good" : "text-bad",
            )}
          >
            <Icon size={16} strokeWidth={3} className="mr-1.5 inline" />
            {spellVerdict(verdict ?? (isPassed ? "Passed" : "Failed"))}
            {cause && (
              <span className="font-normal whitespace-normal text-muted max-sm:block sm:ml-3">
                {cause}
              </span>
            )}
          </td>
          <td className="text-right font-mono">{score !== null && formatNumber(score)}</td>
          <td className="text-right">
            {score === null ? (
              "Ruled"
            ) : (
              <Link
                href={`/matches/${matchId}`}
                aria-label={`Watch game ${number}`}
                className="link"
              >
                Watch
              </Link>
            )}
          </td>
        </>
      ) : (
        <td colSpan={3} className="text-muted">
          Waiting
        </td>
      )}
    </tr>
  );
}
