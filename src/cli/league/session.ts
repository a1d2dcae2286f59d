import { EventEmitter, once } from "node:events";
import { messageOf } from "@/runner/errors";
import { CommandError } from "../errors";
import { writeCsv } from "../lab/csv";
import { Series } from "../lab/series";
import { keyOf } from "../lab/summary";
import type { Arena } from "../local/arena";
import type { LocalBot } from "../local/bots";
import { announce } from "../local/in-arena";
import { progressBar, showStatus } from "../play/status-line";
import { printable, printReport } from "../terminal";
import { describeLeague } from "./describe";
import { type LeagueFlags, USUAL_MATCHES } from "./flags";
import { freshBot, join, pathOf } from "./joining";
import type { League } from "./league";
import { reportOn } from "./report";
import type { Member } from "./roster";
import { Study } from "./study";

const LONELY = "A league needs two bots to play. Add another, such as boss:bronze.";

/** One run of `league`: a round of matches with its report, and under `--watch` one for each save. */
export class Session {
  readonly #news = new EventEmitter();
  /** By what was typed, the key of what was there at the last look. */
  readonly #lastSaved = new Map<string, string>();
  #hasNews = false;
  #additions = Promise.resolve();

  constructor(
    readonly league: League,
    private readonly arena: Arena,
    private readonly flags: LeagueFlags,
    /** The bot that reports are about. */
    public subject: Member | undefined,
  ) {}

  async playRound(): Promise<void> {
    const { league } = this;
    const series = new Series(this.arena, league.log, (played) => league.record(played));
    this.#hasNews = false;
    league.played = 0;
    try {
      for await (const _ of series.play(league.slots())) {
        showStatus(progressBar(league.played, series.started + league.wanted));
      }
    } catch (error) {
      // A match that failed might fail at every start, if it stayed booked.
      if (error instanceof CommandError) league.log.cancelWaiting();
      throw error;
    } finally {
      // A round that is cut short has still told something.
      showStatus("");
      await this.#report(series.remarks());
    }
  }

  async untilNewVersion(signal: AbortSignal): Promise<void> {
    const isOwedMatches = this.#hasNews && this.league.wanted > 0;
    if (!isOwedMatches) await once(this.#news, "version", { signal });
  }

  /** Adds the bot as it is now. A version that can't be read or built is told of, and left out. */
  onSave(typed: string, signal: AbortSignal): void {
    if (!pathOf(typed)) return;
    // It is read at once, since the file may be saved again while an earlier version builds.
    const reading = freshBot(this.league, typed);
    const add = async (earlier: Promise<void>): Promise<void> =>
      this.#add(typed, await reading.finally(() => earlier));
    this.#additions = add(this.#additions).catch((error: unknown) => {
      showStatus("");
      if (!signal.aborted) console.error(printable(messageOf(error)));
    });
  }

  async #add(typed: string, bot: LocalBot): Promise<void> {
    const { roster } = this.league;
    const twin = roster.twinOf(bot);
    const isKnown = twin !== undefined && !twin.isRetired;
    const isUnchanged = (this.#lastSaved.get(typed) ?? keyOf(bot)) === keyOf(bot);
    this.#lastSaved.set(typed, keyOf(bot));
    if (isKnown && isUnchanged) return;
    if (!isKnown) await this.arena.build([bot]);
    showStatus("");
    announce(bot);
    const member = isKnown ? twin : join(roster, bot);
    if (this.flags.bot === undefined) this.subject = member;
    if (isKnown)
      return console.error(printable(`${bot.name} is the same as the earlier ${member.name}.`));
    this.league.wanted = this.flags.matches ?? USUAL_MATCHES;
    this.#hasNews = true;
    this.#news.emit("version");
  }

  async #report(faults: string[]): Promise<void> {
    const { league, flags } = this;
    const study = new Study(league, this.subject, flags);
    const report = reportOn(league, study);
    const remarks = [...faults, ...study.inquiry.complaints()];
    if (report.standings.length < 2) remarks.push(LONELY);
    printReport(flags.json ? report : describeLeague(report, flags.where), remarks);
    if (flags.csv) await writeCsv(flags.csv, () => study.matches());
  }
}
