import { BUILT_IN_GAMES, kitOfBuiltIn } from "@/catalogue/built-in";
import { givenCode } from "@/catalogue/given-code";
import type { GameKit } from "@/catalogue/kit";
import { at, lowestLeague, quote } from "@/engine";
import { type BotCode, codeOf, MAX_COMPARED_BYTES } from "@/runner/reading/code-files";
import { megabytes } from "@/runner/reading/limits";
import {
  type Fingerprints,
  fingerprintsOf,
  givenPhrases,
  likenessOf,
  mostAlikeFirst,
  sharedPassages,
} from "@/similarity";
import { UsageError } from "../errors";
import { resolveBots } from "../local/bots";
import { gameNamed } from "../local/games";
import { counted, printable, printReport } from "../terminal";
import type { SimilarFlags } from "./flags";
import { describePairs, describePassages, type NamedPair } from "./report";

const MOST_BOTS = 1000;
const PAIRS_SHOWN = 20;

interface Bot {
  typed: string;
  fingerprints: Fingerprints;
}

async function readCode(game: GameKit | undefined, typed: string): Promise<BotCode> {
  if (!game && /^(boss|house|starter):(?!:)/.test(typed)) {
    throw new UsageError(`Say which game ${quote(typed)} belongs to, with --game.`);
  }
  const { source } = at(await resolveBots(game, [typed], game ? lowestLeague(game) : "bronze"), 0);
  if (source) return codeOf(source);
  throw new UsageError(`${quote(typed)} has no source to compare. Give its code instead.`);
}

function rankedPairs(bots: Bot[]): NamedPair[] {
  const pairs = bots.flatMap((a, index) =>
    bots
      .slice(index + 1)
      .map((b) => ({ a: a.typed, b: b.typed, ...likenessOf(a.fingerprints, b.fingerprints) })),
  );
  return pairs
    .sort(mostAlikeFirst)
    .map(({ a, b, similarity }) => ({ a, b, similarity: Math.round(similarity * 1e4) / 1e4 }));
}

export async function printSimilar(typedBots: string[], flags: SimilarFlags): Promise<void> {
  if (typedBots.length < 2 || typedBots.length > MOST_BOTS) {
    throw new UsageError(`Give from 2 to ${counted(MOST_BOTS, "bot")}, not ${typedBots.length}.`);
  }
  const game = flags.game === undefined ? undefined : await gameNamed(flags.game);
  const games = game ? [game] : BUILT_IN_GAMES.map((builtIn) => kitOfBuiltIn(builtIn));
  const given = givenPhrases(games.flatMap(givenCode));

  // Only the fingerprints are kept, as a class's sources may come to gigabytes.
  const bots: Bot[] = [];
  const remarks: string[] = [];
  for (const typed of typedBots) {
    const { files, isCut } = await readCode(game, typed);
    bots.push({ typed, fingerprints: fingerprintsOf(files, given) });
    if (!isCut) continue;
    remarks.push(`Only ${megabytes(MAX_COMPARED_BYTES)} of ${printable(typed)} were compared.`);
  }

  const pairs = rankedPairs(bots);
  const report = flags.json
    ? { pairs: pairs.slice(0, flags.top) }
    : describePairs(bots.length, pairs, flags.top ?? PAIRS_SHOWN);
  printReport(report, remarks);
  if (!flags.show) return;
  const closest = at(pairs, 0);
  const [a, b] = [await readCode(game, closest.a), await readCode(game, closest.b)];
  console.log(`\n${describePassages(closest, sharedPassages(a.files, b.files, given))}`);
}
