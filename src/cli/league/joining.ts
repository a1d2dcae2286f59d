import { existsSync } from "node:fs";
import { at } from "@/engine";
import { UsageError } from "../errors";
import { type LocalBot, placeOf, resolveBots, splitVariables, withVariables } from "../local/bots";
import { printable } from "../terminal";
import type { League } from "./league";
import type { Member, Roster } from "./roster";

/** The file or folder that a bot is read from, if it has one. */
export function pathOf(typed: string): string | undefined {
  const place = placeOf(splitVariables(typed).bare);
  return existsSync(place) ? place : undefined;
}

/** What the name means outside the league, now. */
export async function freshBot({ setup }: League, typed: string): Promise<LocalBot> {
  return at(await resolveBots(setup.game, [typed], setup.league), 0);
}

/** A name that means nothing outside the league may be a member's, also with new parameters. */
export async function readBot(league: League, typed: string): Promise<LocalBot> {
  const { roster } = league;
  const named = roster.find(typed);
  // The `#2` of a later version would else be read as the end of a value, or of a command.
  if (named && /#\d+$/.test(typed) && !existsSync(typed)) return roster.botOf(named);
  return freshBot(league, typed).catch((error: unknown) => {
    if (!(error instanceof UsageError)) throw error;
    if (named) return roster.botOf(named);
    const { bare, variables = {} } = splitVariables(typed);
    const member = roster.find(bare);
    if (!member) throw error;
    return withVariables({ ...roster.botOf(member), name: printable(typed) }, variables);
  });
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
  console.error(printable(`Added ${member.name}.${CAVEATS[bot.program.kind]}`));
  return member;
}

const CAVEATS = {
  source: "",
  executable: " Of an executable, only that one file is kept.",
  command: " Of a command, only the line is kept, and not the files that it runs.",
};
