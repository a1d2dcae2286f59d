import { type Replay, range } from "@/engine";
import { UsageError } from "../errors";
import { printable } from "../terminal";
import { prompt } from "./prompt";

export function nameOfSeat({ players }: Replay, seat: number): string {
  return printable(players?.[seat]?.name ?? `Player ${seat + 1}`).replace(/\s+/g, " ");
}

/** The one seat that is most likely the user's, if the replay tells. */
function likelySeat({ players, result }: Replay, botName: string): number | undefined {
  const clues = [
    () => true,
    // A server gives stderr, even an empty one, only to a bot's owner.
    (seat: number) => players?.[seat]?.stderr !== undefined,
    (seat: number) => players?.[seat]?.name === botName,
    (seat: number) => result.faults[seat] !== null,
    (seat: number) => Boolean(players?.[seat]?.stderr?.length),
  ];
  const seats = range(result.scores.length);
  return clues.map((clue) => seats.filter(clue)).find(({ length }) => length === 1)?.[0];
}

export async function chooseSeat(replay: Replay, botName: string, given?: number): Promise<number> {
  const seats = range(replay.result.scores.length);
  const choices = seats.map((seat) => `${seat} for ${nameOfSeat(replay, seat)}`).join(", or ");
  const wanted = given ?? likelySeat(replay, botName) ?? (await askForSeat(choices));
  const seat = seats.find((each) => each === wanted);
  if (seat === undefined) throw new UsageError(`Which seat is your bot's? Give --seat ${choices}.`);
  return seat;
}

async function askForSeat(choices: string): Promise<number | undefined> {
  if (!process.stdin.isTTY) return undefined;
  const typed = (await prompt(`Which seat is your bot's? Type ${choices}: `))?.trim();
  return typed ? Number(typed) : undefined;
}
