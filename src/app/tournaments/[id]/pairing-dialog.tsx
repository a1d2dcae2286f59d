import { Play } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { client } from "@/api/client";
import type { ApiOutputs, TournamentView } from "@/api/types";
import { Dialog } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { toProblem } from "@/components/use-request";
import type { Parsed } from "@/engine";
import { nameOf, type Pairing } from "./pairings";

interface Props {
  tournament: TournamentView;
  pairing: Pairing;
}

export function PairingDialog({ onClose, ...props }: Props & { onClose(): void }): ReactElement {
  const { first, second, round, wins, losses } = props.pairing;
  const title = (
    <>
      <span className="eyebrow block">Round {round + 1}</span>
      <bdi>{nameOf(props.tournament, first)}</bdi>{" "}
      <span className="whitespace-nowrap text-accent">
        {wins}–{losses}
      </span>{" "}
      <bdi>{nameOf(props.tournament, second ?? first)}</bdi>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      {(close) => (
        <>
          <Games {...props} />
          <button type="button" className="button" onClick={close}>
            Close
          </button>
        </>
      )}
    </Dialog>
  );
}

function Games({
  tournament,
  pairing: { round, pairing, first, second, wins, draws, losses },
}: Props): ReactElement {
  const [games, setGames] = useState<Parsed<ApiOutputs["tournaments"]["games"]> | null>(null);
  const { id } = tournament;
  const played = wins + draws + losses;

  useEffect(() => {
    if (played === 0) return;
    client.tournaments.games.query({ id, round, pairing }).then(
      (value) => setGames({ ok: true, value }),
      (error: unknown) => setGames({ ok: false, message: toProblem(error).message }),
    );
  }, [id, round, pairing, played]);

  if (played === 0) return <p className="text-muted">No match of this pairing has been played.</p>;
  if (!games) return <p className="text-muted">Loading the matches…</p>;
  if (!games.ok) return <Notice tone="bad">The matches did not load: {games.message}</Notice>;
  return (
    <ol aria-label="Replays" className="max-h-80 divide-y-2 overflow-y-auto">
      {games.value.map((game) => {
        const winner = nameOf(tournament, game.result === "win" ? first : (second ?? first));
        return <Game key={game.game} {...game} winner={winner} />;
      })}
    </ol>
  );
}

type GameProps = ApiOutputs["tournaments"]["games"][number] & { winner: string };

function Game({ game, result, matchId, ruling, winner }: GameProps): ReactElement {
  const words = (
    <>
      <span className="whitespace-nowrap text-muted">Match {game + 1}</span>
      <b className="grow">
        {result === "draw" ? (
          "Drawn"
        ) : (
          <>
            <bdi>{winner}</bdi> won
          </>
        )}
      </b>
    </>
  );
  if (ruling) {
    return (
      <li className="flex items-center gap-3 p-2">
        {words} <Tag>{ruling === "void" ? "Void" : "By forfeit"}</Tag>
      </li>
    );
  }
  return (
    <li>
      <Link
        href={`/matches/${matchId}`}
        className="flex items-center gap-3 p-2 -outline-offset-3 hover:bg-sun-soft"
      >
        {words} <Play size={15} fill="currentColor" />
      </Link>
    </li>
  );
}
