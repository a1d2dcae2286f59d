import { type AnySQLiteColumn, integer, text } from "drizzle-orm/sqlite-core";
import type { League } from "@/engine";

// The kinds of column that many tables have. Their types are Drizzle's own, and best left inferred.

export const id = () => integer().primaryKey({ autoIncrement: true });
export const idOf = (table: { id: AnySQLiteColumn }) => integer().references(() => table.id);
export const flag = () => integer({ mode: "boolean" }).notNull().default(false);
export const counter = () => integer().notNull().default(0);
export const league = () => text().$type<League>().notNull();
export const time = () => integer({ mode: "timestamp_ms" });
export const createdAt = () =>
  time()
    .notNull()
    .$defaultFn(() => new Date());
