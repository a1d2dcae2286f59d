import { at } from "@/engine";
import { type Pairing, TIE_BREAKS, type TournamentFormat, type TournamentState } from "@/ranking";
import { styled, table } from "../terminal";

export function tournamentJson(
  { standings, rounds }: TournamentState,
  format: TournamentFormat,
  seed: string,
  typed: readonly string[],
): object {
  return {
    standings: standings.map((standing) => ({ bot: at(typed, standing.entrant), ...standing })),
    format,
    seed,
    tieBreaks: TIE_BREAKS[format],
    rounds,
  };
}

export function describeTournament(
  state: TournamentState,
  format: TournamentFormat,
  names: readonly string[],
): string {
  const rounds = state.rounds.map((pairings, round) => {
    const rows = pairings.map((pairing) => pairingRow(pairing, names));
    return `Round ${round + 1}\n${table(rows, [0])}`;
  });
  const winner = at(names, at(state.standings, 0).entrant);
  const tieBreaks = TIE_BREAKS[format].map((words, index) => [`T${index + 1}`, words]);
  return [
    ...rounds,
    `${styled("bold", `${winner} wins the tournament.`)}\n${standingsTable(state, names)}`,
    `A pairing won is a point, and a drawn one half. Ties are broken by:\n${table(tieBreaks)}`,
  ].join("\n\n");
}

function pairingRow(pairing: Pairing, names: readonly string[]): string[] {
  const { first, second, wins, draws, losses, winner } = pairing;
  if (second === null) return [at(names, first), "bye"];
  const notes = [
    ...(draws > 0 ? [`${draws} drawn`] : []),
    ...(wins === losses && winner !== null ? ["the better seed goes on"] : []),
  ];
  return [at(names, first), `${wins}–${losses}`, at(names, second), notes.join(", ")];
}

function standingsTable({ standings }: TournamentState, names: readonly string[]): string {
  const tieBreakHeads = at(standings, 0).tieBreaks.map((_, index) => `T${index + 1}`);
  const head = ["Rank", "Bot", "Points", "Won", "Drawn", "Lost", ...tieBreakHeads];
  const rows = standings.map(({ rank, entrant, points, wins, draws, losses, tieBreaks }) =>
    [rank, at(names, entrant), points, wins, draws, losses, ...tieBreaks].map(String),
  );
  const numeric = [...head.keys()].filter((column) => head[column] !== "Bot");
  return table([head, ...rows], numeric);
}
