import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { players } from "./accounts";
import { createdAt, id, idOf, time } from "./columns";
import { ladders } from "./ladders";

/** One-time links. A row is deleted when it is used. */
export const links = sqliteTable("links", {
  hash: text().primaryKey(),
  purpose: text().$type<"sign-in" | "organiser">().notNull(),
  playerId: idOf(players),
  /** The contest whose roster it came from, and to which it leads. */
  ladderId: idOf(ladders),
  expiresAt: time().notNull(),
});

/** What organisers have done. Players are named by id, so that a deleted name leaves no trace. */
export const actions = sqliteTable("actions", {
  id: id(),
  organiserId: idOf(players).notNull(),
  /** It follows the organiser's name, and the subject's name, if there is one, follows it. */
  text: text().notNull(),
  subjectId: idOf(players),
  /** Set for a correction: an act that may change a contest's recorded results. */
  correctedLadderId: idOf(ladders),
  createdAt: createdAt(),
});
