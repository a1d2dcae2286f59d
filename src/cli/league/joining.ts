import { existsSync } from "node:fs";
import { at } from "@/engine";
import { cleanLabel } from "@/server/submissions/label";
import { UsageError } from "../errors";
import { type LocalBot, placeOf, resolveBots, splitVariables, withVariables } from "../local/bots";
import { requireEmpty } from "../new-folder";
import { printable } from "../terminal";
import type { LeagueFlags } from "./flags";
import type { League } from "./league";
import type { Member, Roster } from "./roster";

/** The file or folder that a bot is read from, if it has one. */
export function pathOf(typed: string): string | undefined {
  const place = placeOf(splitVariables(typed).bare);
  return existsSync(place) ? place : undefined;
}

/** A path means what is there now. Any other name may be a member's, also with new parameters. */
export async function readBot({ roster, setup }: League, typed: string): Promise<LocalBot> {
  if (!pathOf(typed)) {
    const { bare, variables = {} } = splitVariables(typed);
    const member = roster.find(typed) ?? roster.find(bare);
    const bot = member && { ...roster.botOf(member), name: printable(typed) };
    if (bot) return member.name === typed ? bot : withVariables(bot, variables);
  }
  return at(await resolveBots(setup.game, [typed], setup.league), 0);
}

/** The bot must be known to build. One that is there already joins no second time. */
export function join(roster: Roster, bot: LocalBot): Member {
  const twin = roster.twinOf(bot);
  if (twin?.isRetired) {
    roster.change(twin, { isRetired: false });
    console.error(printable(`${twin.name} is back from retirement.`));
  } else if (twin && twin.name !== bot.name) {
    console.error(printable(`${bot.name} is in the league already, as ${twin.name}.`));
  }
  if (twin) return twin;
  const member = roster.add(bot);
  const isLoose = bot.program.kind === "command";
  const caveat = isLoose
    ? " Of a command, only the line is kept, and not the files that it runs."
    : "";
  console.error(printable(`Added ${member.name}.${caveat}`));
  return member;
}

/** Refuses what could not be done once the bots have joined, so that a refusal changes nothing. */
export function checkChanges(roster: Roster, bots: readonly LocalBot[], flags: LeagueFlags): void {
  for (const name of flags.retire ?? []) roster.named(name);
  const [first] = bots;
  const isJoining = bots.some((bot) => bot.name === flags.bot && !roster.twinOf(bot));
  const subject = flags.bot !== undefined && !isJoining ? roster.named(flags.bot) : undefined;
  const isChanged = [flags.name, flags.note, flags.checkOut].some((flag) => flag !== undefined);
  if (isChanged && flags.bot === undefined && bots.length > 1) {
    throw new UsageError("With several bots, say which is meant: add it alone, or give --bot.");
  }
  if (flags.checkOut !== undefined) requireEmpty(flags.checkOut);
  const { name } = cleanLabel(flags);
  if (name === null) throw new UsageError("A bot in a league needs a name.");
  if (name === undefined) return;
  roster.requireFreeName(name, subject ?? (first ? roster.twinOf(first) : roster.active.at(-1)));
}

/** Adds, names, notes and retires as the flags say, and gives the bot that the call is about. */
export function applyChanges(
  roster: Roster,
  bots: readonly LocalBot[],
  flags: LeagueFlags,
): Member | undefined {
  const { bot, checkOut, retire = [] } = flags;
  const { name, note } = cleanLabel(flags);
  for (const each of retire) roster.change(roster.named(each), { isRetired: true });
  const [first] = bots.map((each) => join(roster, each));
  const subject = bot === undefined ? (first ?? roster.active.at(-1)) : roster.named(bot);
  if (subject && name) roster.change(subject, { name });
  if (subject && note !== undefined) roster.change(subject, { note });
  if (subject && checkOut !== undefined) {
    roster.sources.checkOut(subject.program, checkOut);
    console.error(printable(`The files of ${subject.name} are in ${checkOut}`));
  }
  return subject;
}
