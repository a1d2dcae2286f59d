// Building and compiling a query takes many times as long as running it. The queries that run for
// every match or every page are therefore prepared once for each connection.

import { and, type Column, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { SQLiteTable, SQLiteUpdateSetSource } from "drizzle-orm/sqlite-core";
import type { Store } from "../context";
import type { Database } from "./database";

export const { placeholder } = sql;

export function prepared<Query, Owner extends Store = Store>(
  prepare: (owner: Owner) => Query,
): (owner: Owner) => Query {
  const queries = new WeakMap<Database, Query>();
  return (owner) => {
    const query = queries.get(owner.db) ?? prepare(owner);
    queries.set(owner.db, query);
    return query;
  };
}

interface Lookup<Row, Key extends keyof Row> {
  get(values: Pick<Row, Key>): Row | undefined;
  all(values: Pick<Row, Key>): Row[];
}

/** Finds a table's rows by the values of some columns, which must hold text or numbers. */
export function lookup<Table extends SQLiteTable, Key extends keyof Table["$inferSelect"] & string>(
  table: Table,
  ...keys: Key[]
): (store: Store) => Lookup<Table["$inferSelect"], Key> {
  const columns = getTableColumns(table);
  const isWanted = and(...keys.map((key) => eq(columns[key] as Column, placeholder(key))));
  return prepared(({ db }) => db.select().from<SQLiteTable>(table).where(isWanted).prepare());
}

type Values = Record<string, unknown>;
type Update<Row> = (store: Store, keys: Values, change: Partial<Row>) => void;

/** Changes the row that `keys` picks through the placeholders of `isRow`. */
export function preparedUpdate<Table extends SQLiteTable>(
  table: Table,
  isRow: SQL | undefined,
): Update<Table["$inferSelect"]> {
  const statements = prepared(() => new Map<string, { run(values: Values): unknown }>());
  return (store, keys, change) => {
    const changed = Object.entries(change).filter(([, value]) => value !== undefined);
    // Drizzle would encode a placeholder's null as its column's type, so nulls are written out.
    const shape = changed.map(([name, value]) => (value === null ? `${name}=null` : name)).join();
    let statement = statements(store).get(shape);
    if (!statement) {
      const set = changed.map(([name, value]) => [
        name,
        value === null ? null : placeholder(`new ${name}`),
      ]);
      const source: SQLiteUpdateSetSource<Table> = Object.fromEntries(set);
      statement = store.db.update(table).set(source).where(isRow).prepare();
      statements(store).set(shape, statement);
    }
    statement.run({
      ...keys,
      ...Object.fromEntries(changed.map(([name, value]) => [`new ${name}`, value])),
    });
  };
}
