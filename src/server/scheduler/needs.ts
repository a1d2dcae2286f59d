// Where machines differ, a task is handed out only when one that has its languages has room. The
// others stay in the database, and so take up no worker's place.
import { type SQL, sql } from "drizzle-orm";
import { languagesOf, type Machines } from "@/queue/queue";
import type { LanguageId } from "@/runner/source";
import type { Context } from "../context";
import { sources } from "../database/schema";
import { refereeLanguages } from "../games/ladders";
import { matchJob } from "./jobs";
import type { Task } from "./task";

/** A task as it is read, with the column that `languagesOfSources` makes. */
export type TaskRow = Omit<Task, "languages"> & { languages: string | null };

/** The languages of the sources with these hashes, as one text. Null on a server that is alone. */
export function languagesOfSources({ machines }: Context, hashes: SQL): SQL<string | null> {
  if (!machines) return sql`null`;
  const list = sql`select group_concat(distinct ${sources.language} order by ${sources.language})
    from ${sources} where ${sources.hash} in (${hashes})`;
  return sql`(${list})`;
}

export function tasksOf(context: Context, rows: TaskRow[]): Task[] {
  const referees = new Map<number, LanguageId[]>();
  const refereeOf = ({ kind, ladderId }: TaskRow): LanguageId[] => {
    if (kind === "build") return [];
    const languages = referees.get(ladderId) ?? refereeLanguages(context, ladderId);
    referees.set(ladderId, languages);
    return languages;
  };
  return rows.map((row) => ({
    ...row,
    languages: row.languages?.split(",").concat(refereeOf(row)),
  }));
}

export function hasMachine({ machines }: { machines?: Machines }, { languages }: Task): boolean {
  return !machines || machines.hasRoomFor(languages ?? []);
}

/** A ranking match's languages are known only once its opponents are chosen. */
export function matchHasMachine(context: Context, matchId: number): boolean {
  return !context.machines || context.machines.hasRoomFor(languagesOf(matchJob(context, matchId)));
}
