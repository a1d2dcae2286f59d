// What only a contest's organisers see of it: its roster, its members and their marks.
import { z } from "zod";
import { entryStatus, league } from "../inputs";
import { count, instant, player, seriesStatus } from "./common";
import { type AnswerOf, schemaOf } from "./schema-of";

const reference = z.string().nullable().describe("From the roster, such as a student number.");

const rosterRow = {
  row: count.describe("Its number in the file."),
  name: z.string(),
  reference,
  email: z.string().optional().describe("In lower case."),
  team: z.string().optional().describe("Only in a contest of teams."),
  hasAccount: z.boolean().describe("An account had this name or address already."),
  warnings: z.array(z.string()),
  isDoubtful: z
    .boolean()
    .describe("That account may be a namesake's, or its team has others in it."),
};

const slip = {
  name: z.string(),
  reference,
  signInLink: z.string().nullable().describe("Null for a player who has a way in already."),
};

const download = z
  .object({ fileName: z.string(), mediaType: z.string(), text: z.string() })
  .describe("The links as a CSV file. They are shown only this once.");

export const rosterPreview = schemaOf<AnswerOf<"previewRoster">>()(z.array(z.object(rosterRow)));

export const enrolment = schemaOf<AnswerOf<"importRoster">>()(
  z.object({ players: z.array(z.object({ ...rosterRow, ...slip })), download }),
);

export const reissuedLinks = schemaOf<AnswerOf<"reissueLinks">>()(
  z.object({ players: z.array(z.object(slip)), download }),
);

const entry = {
  player,
  reference,
  team: player.nullable().describe("The team that a person is in."),
  members: z.array(player).nullable().describe("Null unless it is a team."),
  status: entryStatus,
  account: z.enum(["active", "disabled", "deleted"]),
  isOrganiser: z.boolean(),
  awaitsFirstSignIn: z.boolean(),
};

export const entries = schemaOf<AnswerOf<"listEntries">>()(z.array(z.object(entry)));

const pupil = z.object({
  ...entry,
  state: z.enum(["never-submitted", "not-building", "faulting", "in-queue", "fine", "suspended"]),
  why: z.string().nullable().describe("The compiler's first lines, or the latest fault."),
  league: league.nullable().describe("Null until one of their bots has become active."),
  latest: z.object({ id: count, version: count, createdAt: instant }).nullable(),
});

export const classProgress = schemaOf<AnswerOf<"classProgress">>()(z.array(pupil));

const mark = z.object({
  player,
  reference,
  team: player.nullable().describe("The team whose mark it is."),
  status: z.enum([
    "marked",
    "marked-late",
    "incomplete",
    "no-working-bot",
    "not-marked",
    "withdrawn",
    "disqualified",
  ]),
  submissionId: count.nullable().describe("The bot that was marked."),
  percentages: z
    .array(z.number().nullable())
    .describe("Of the points at each of `leagues`' gates."),
  mark: z.number().nullable().describe("Their mean. Null unless every gate was played."),
  isBeingMarked: z.boolean(),
  mayBeMarkedLate: z.boolean(),
});

export const classMarks = schemaOf<AnswerOf<"classMarks">>()(
  z
    .object({
      status: seriesStatus,
      played: count,
      planned: count,
      leagues: z.array(league),
      marks: z.array(mark),
    })
    .nullable()
    .describe("Null until the marking is started."),
);
