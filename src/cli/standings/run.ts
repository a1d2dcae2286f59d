import { at } from "@/engine";
import { finalStandings, withoutEntrants } from "@/ranking";
import { counted, percent, printable, styled, table } from "../terminal";
import { readFinalLog } from "./log";

const HEAD = ["Rank", "Player", "Strength", "Certainty", "Likely", "Won", "Drawn", "Lost"];

export function printStandings(file: string, flags: { json?: boolean }): void {
  const { entrants, games } = readFinalLog(file);
  const isStruckOut = (entrant: number): boolean => at(entrants, entrant).isStruckOut;
  const places = withoutEntrants(finalStandings(entrants.length, games), isStruckOut);
  const standings = places.map((standing) => ({
    player: at(entrants, standing.entrant).player,
    ...standing,
  }));
  if (flags.json) {
    console.log(JSON.stringify({ standings }));
    return;
  }
  const rows = standings.map(({ rank, player, strength, certainty, low, high, ...score }) => [
    String(rank),
    printable(player).replace(/\s/g, " "),
    strength.toFixed(2),
    percent(certainty),
    low === high ? String(low) : `${low} to ${high}`,
    ...[score.wins, score.draws, score.losses].map(String),
  ]);
  const size = `${counted(entrants.length, "entrant")}, ${counted(games.length, "match", "matches")}`;
  console.log(`${styled("bold", size)}\n${table([HEAD, ...rows], [0, 2, 3, 4, 5, 6, 7])}`);
}
