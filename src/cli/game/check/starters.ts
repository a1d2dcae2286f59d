import { ownStarter } from "@/catalogue/packs/programs";
import { at, type League, listed, listedLeagues } from "@/engine";
import { inspectHost } from "@/runner/host";
import { languageOf } from "@/runner/languages";
import type { LanguageId } from "@/runner/source";
import { type LocalBot, resolveBots } from "../../local/bots";
import type { Bench } from "./bench";
import { describeFault } from "./wording";

interface Mishap {
  language: LanguageId;
  isInvalid: boolean;
  /** Starts with the bot's name. */
  message: string;
}

const namesOf = (languages: Iterable<LanguageId>): string =>
  listed([...new Set(languages)].map((id) => languageOf(id).name));

/** Plays each starter in each league, since a league may change what a bot must read. */
export async function checkStarters(bench: Bench): Promise<void> {
  const { game, findings } = bench;
  const leagues = listedLeagues(game);
  const offered = (await inspectHost()).languages.filter(({ id }) =>
    leagues.some((league) => game.starter(id, league) !== undefined),
  );
  if (offered.length === 0) {
    findings.add(
      "warning",
      "The pack has no stub.txt and no starters, so players begin with none.",
    );
    return;
  }
  const languages = offered.flatMap(({ id, available }) => (available ? id : []));
  const lacking = offered.flatMap(({ id, available }) => (available ? [] : id));
  if (lacking.length > 0) {
    findings.add("warning", `No starter was tried in ${namesOf(lacking)}. See: botladder doctor`);
  }

  const mishaps: Mishap[] = [];
  for (const league of leagues) mishaps.push(...(await tryStarters(bench, league, languages)));
  report(bench, mishaps);
  const sound = languages.filter((id) => !mishaps.some(({ language }) => language === id));
  if (sound.length > 0) findings.passed.push(`No fault from the starters in ${namesOf(sound)}.`);
}

async function tryStarters(bench: Bench, league: League, all: LanguageId[]): Promise<Mishap[]> {
  const languages = all.filter((id) => bench.game.starter(id, league) !== undefined);
  const typed = languages.map((id) => `starter:${id}`);
  const starters = await resolveBots(bench.game, typed, league);
  const languageOf = (bot: LocalBot): LanguageId => at(languages, starters.indexOf(bot));
  const refusals = await bench.build(starters);
  const mishaps = [...refusals].map(
    ([bot, message]): Mishap => ({ language: languageOf(bot), isInvalid: false, message }),
  );

  const built = starters.filter((bot) => !refusals.has(bot));
  const rival = bench.regulars.get(league);
  const trials = built.map((bot) =>
    bench.trial(bench.usualSeats, (seat) => (seat === 0 ? bot : (rival ?? bot))),
  );
  for (const [index, { replay, bots }] of (await bench.playAll(league, trials)).entries()) {
    const starter = at(built, index);
    const faulty = bots.find(({ name, fault }) => name === starter.name && fault);
    if (faulty?.fault) {
      const message = `${starter.name} ${describeFault(replay, faulty.fault, faulty)}`;
      const isInvalid = faulty.fault.kind === "invalid";
      mishaps.push({ language: languageOf(starter), isInvalid, message });
    } else if (!bench.regulars.has(league)) bench.regulars.set(league, starter);
  }
  return mishaps;
}

/** The generated starters all follow one stub, so one of them speaks for the rest. */
function report({ game, findings }: Bench, mishaps: Mishap[]): void {
  const own = mishaps.filter(({ language }) => ownStarter(game.files, language) !== undefined);
  for (const { language, message } of own) findings.add("problem", message, `starter:${language}`);

  const generated = mishaps.filter((mishap) => !own.includes(mishap));
  const broken = generated.filter(({ isInvalid }) => !isInvalid);
  if (broken.length > 0) {
    const languages = namesOf(broken.map(({ language }) => language));
    const advice = "Does the stub read and write just what the referee sends and asks for?";
    const { message } = at(broken, 0);
    findings.add("problem", `The stub's starter fails in ${languages}. ${advice}\n${message}`);
  } else if (generated.length > 0) {
    const { message } = at(generated, 0);
    findings.add("warning", `The referee refuses the stub's placeholder answer.\n${message}`);
  }
}
