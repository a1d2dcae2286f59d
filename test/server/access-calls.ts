// Calls the procedures of the access table as one of a world's users, and looks through the answers.

import { callTRPCProcedure, getTRPCErrorFromUnknown } from "@trpc/server";
import { explain } from "@/api/errors";
import { appRouter } from "@/api/router";
import { range } from "@/engine";
import { requestBy } from "../support/api";
import { SECRETS } from "../support/busy-contest";
import { ACCESS_TABLE } from "./access-table";

export const PROCEDURES = appRouter._def.procedures;

/** The outcome of a call, with all that the caller learns. A subscription gives its first event. */
export async function call({ core, users }, role, path, input) {
  const { type } = PROCEDURES[path]._def;
  const ctx = requestBy(core, users[role], role);
  try {
    const options = { router: appRouter, path, type, ctx, getRawInput: async () => input };
    const data = await callTRPCProcedure(options);
    if (type !== "subscription") return { outcome: "ok", data };
    for await (const event of data) return { outcome: "ok", data: event };
  } catch (thrown) {
    const { code, message } = explain(getTRPCErrorFromUnknown(thrown));
    return { outcome: code, data: message };
  }
}

/** Ids to ask each router for: the low ones, Ada's matches, and the matches that will come next. */
export function telltaleIds({ sqlite, entrantId }) {
  const column = (query, ...values) => sqlite.prepare(query).pluck().all(values);
  const [lastBot] = column("select max(id) from submissions");
  const [lastMatch] = column("select max(id) from matches");
  const hers = column("select match_id from seats where player_id = ?", entrantId);
  const upTo = range(lastBot + 5).map((index) => index + 1);
  const matches = [
    ...hers.filter((_id, index) => index % 3 === 0),
    ...range(20).map((index) => lastMatch + 1 + 3 * index),
  ];
  // There are only a few tests and series.
  return { matches, submissions: upTo, accounts: upTo, others: upTo.slice(0, 8) };
}

/** The answer of every query and subscription, by what was asked. */
export async function readEverything(world, role, ids) {
  const answers = {};
  for (const [path, [, inputOf, more]] of Object.entries(ACCESS_TABLE)) {
    if (PROCEDURES[path]._def.type === "mutation") continue;
    const usual = inputOf(world, role);
    const itsIds = ids[path.split(".")[0]] ?? ids.others;
    const changes = [
      ...(more?.(world) ?? []),
      ...(typeof usual?.id === "number" ? itsIds.map((id) => ({ id })) : []),
    ];
    for (const input of [usual, ...changes.map((change) => ({ ...usual, ...change }))]) {
      answers[`${path} ${JSON.stringify(input)}`] = await call(world, role, path, input);
    }
  }
  return answers;
}

export const secretsIn = (world, answers) => {
  const text = JSON.stringify(answers);
  const secrets = Object.entries({ ...SECRETS, joinCode: world.joinCode });
  return secrets.flatMap(([kind, secret]) => (text.includes(secret) ? kind : []));
};

/** Every object at any depth of a value. */
export function* objectsIn(value) {
  if (typeof value !== "object" || value === null) return;
  yield value;
  for (const inner of Object.values(value)) yield* objectsIn(inner);
}

/** The kinds of private match that any of the answers tells of: by its id, or by its replay's seed. */
export function privateMatchesIn({ sqlite }, answers) {
  const objects = [...objectsIn(answers)];
  const ids = objects.flatMap((it) => it.matchId ?? (it.seats || it.replay ? it.id : []));
  const seeds = objects.flatMap((it) => it.seed ?? []);
  const query = `select distinct iif(kind in ('marks', 'comparison'), kind, 'sealed') from matches
    where (is_sealed or kind in ('marks', 'comparison'))
    and (id in (select value from json_each(?)) or seed in (select value from json_each(?))) order by 1`;
  return sqlite.prepare(query).pluck().all(JSON.stringify(ids), JSON.stringify(seeds));
}
