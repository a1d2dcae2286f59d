import { unknownChoice } from "@/engine";
import { CommandError, UsageError } from "../errors";
import type { Database } from "../lab/file";
import { keyOf } from "../lab/summary";
import type { LocalBot } from "../local/bots";
import { type SavedProgram, Sources } from "./sources";

const MOST_BOTS = 500;
const MOST_ACTIVE = 200;

/** One version of a bot in a league. */
export interface Member {
  readonly key: string;
  /** Its place in the order of joining, from 0. */
  readonly index: number;
  /** When it joined, in ISO 8601. */
  readonly added: string;
  readonly program: SavedProgram;
  name: string;
  note: string | null;
  isRetired: boolean;
}

type Row = Pick<Member, "key" | "added" | "name" | "note"> & { program: string; is_retired: 0 | 1 };

/** A league's bots. None is ever removed, since its matches inform every rating. */
export class Roster {
  readonly sources: Sources;
  readonly #byKey = new Map<string, Member>();

  constructor(private readonly db: Database) {
    this.sources = new Sources(db);
    const rows = db.prepare<[], Row>("select * from bots order by rowid").all();
    for (const [index, { is_retired, program, ...row }] of rows.entries()) {
      const member = { ...row, index, program: JSON.parse(program), isRetired: is_retired === 1 };
      this.#byKey.set(row.key, member);
    }
  }

  get members(): Member[] {
    return [...this.#byKey.values()];
  }

  get active(): Member[] {
    return this.members.filter(({ isRetired }) => !isRetired);
  }

  withKey(key: string): Member {
    const member = this.#byKey.get(key);
    if (!member) throw new CommandError(`${this.db.name} is damaged: a match names a lost bot.`);
    return member;
  }

  find(name: string): Member | undefined {
    return this.members.find((member) => member.name === name);
  }

  named(name: string): Member {
    const member = this.find(name);
    if (member) return member;
    const names = this.members.map((each) => each.name);
    throw new UsageError(unknownChoice("bot in the league:", name, names));
  }

  /** The member with the same content and parameters. */
  twinOf(bot: LocalBot): Member | undefined {
    return this.#byKey.get(keyOf(bot));
  }

  botOf({ name, program }: Member): LocalBot {
    return { name, ...this.sources.runnable(program) };
  }

  /** A later version of `bot.py` is called `bot.py#2`. */
  add(bot: LocalBot): Member {
    const index = this.#byKey.size;
    if (index >= MOST_BOTS) {
      throw new CommandError(`A league holds ${MOST_BOTS} bots. Start another with --file.`);
    }
    this.#requireRoom();
    let name = bot.name;
    for (let version = 2; this.find(name); version++) name = `${bot.name}#${version}`;
    const [key, added] = [keyOf(bot), new Date().toISOString()];
    const program = this.db.transaction(() => {
      const saved = this.sources.save(bot);
      const insert = this.db.prepare("insert into bots values (?, ?, null, 0, ?, ?)");
      insert.run(key, name, added, JSON.stringify(saved));
      return saved;
    })();
    const member = { key, index, added, program, name, note: null, isRetired: false };
    this.#byKey.set(key, member);
    return member;
  }

  change(member: Member, changes: Partial<Pick<Member, "name" | "note" | "isRetired">>): void {
    const { name, note, isRetired } = { ...member, ...changes };
    if (member.isRetired && !isRetired) this.#requireRoom();
    this.db
      .prepare("update bots set name = ?, note = ?, is_retired = ? where key = ?")
      .run(name, note, Number(isRetired), member.key);
    Object.assign(member, changes);
  }

  #requireRoom(): void {
    if (this.active.length < MOST_ACTIVE) return;
    throw new CommandError(
      `At most ${MOST_ACTIVE} bots play in a league. Make room with --retire.`,
    );
  }
}
