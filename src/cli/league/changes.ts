import { quote } from "@/engine";
import { cleanLabel } from "@/server/submissions/label";
import { UsageError } from "../errors";
import type { LocalBot } from "../local/bots";
import { requireEmpty } from "../new-folder";
import { printable } from "../terminal";
import type { LeagueFlags } from "./flags";
import { join } from "./joining";
import type { Member, Roster } from "./roster";

/** What a call does to the roster. It is checked as it is made, so that a refusal changes nothing. */
export class Changes {
  readonly #retiring: Member[];
  /** The bot that the call is about, which may have yet to join. */
  readonly #subject: LocalBot | undefined;

  constructor(
    private readonly roster: Roster,
    private readonly joining: readonly LocalBot[],
    private readonly flags: LeagueFlags,
  ) {
    this.#retiring = (flags.retire ?? []).map((name) => roster.named(name));
    this.#subject = this.#chooseSubject();
    if ([flags.name, flags.note, flags.checkOut].some((flag) => flag !== undefined)) this.#check();
  }

  /** Gives the member that the call is about. The bots that join must be known to build. */
  apply(): Member | undefined {
    const { roster, flags } = this;
    for (const member of this.#retiring) roster.change(member, { isRetired: true });
    for (const bot of this.joining) join(roster, bot);
    const subject = this.#subject && roster.twinOf(this.#subject);
    if (!subject) return undefined;
    const { name, note } = cleanLabel(flags);
    if (name) roster.change(subject, { name });
    if (note !== undefined) roster.change(subject, { note });
    if (flags.checkOut !== undefined) {
      roster.sources.checkOut(subject.program, flags.checkOut);
      console.error(printable(`The files of ${subject.name} are in ${flags.checkOut}`));
    }
    return subject;
  }

  #chooseSubject(): LocalBot | undefined {
    const { roster, joining } = this;
    const { bot } = this.flags;
    if (bot !== undefined) {
      return joining.find(({ name }) => name === bot) ?? roster.botOf(roster.named(bot));
    }
    const newest = roster.active.findLast((member) => !this.#retiring.includes(member));
    return joining[0] ?? (newest && roster.botOf(newest));
  }

  #check(): void {
    const { roster, flags } = this;
    const subject = this.#subject;
    if (!subject || (flags.bot === undefined && this.joining.length > 1)) {
      throw new UsageError("Say which bot is meant, with --bot.");
    }
    if (flags.checkOut !== undefined) {
      if (subject.program.kind === "command")
        throw new UsageError("A command has no files to check out.");
      requireEmpty(flags.checkOut);
    }
    const { name } = cleanLabel(flags);
    if (name === undefined) return;
    if (name === null || name.includes("@")) {
      throw new UsageError("A name can't be empty, or have the @ that sets parameters.");
    }
    const isOfJoiner = this.joining.some((bot) => bot !== subject && bot.name === name);
    const holder = roster.find(name);
    if (isOfJoiner || (holder && holder !== roster.twinOf(subject))) {
      throw new UsageError(`Another bot in the league is called ${quote(name)}.`);
    }
  }
}
