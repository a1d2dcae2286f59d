// Building and compiling a query takes many times as long as running it. The queries that run for
// every match or every page are therefore prepared once for each connection.

import { and, type Column, eq, getTableColumns, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type {
  SQLiteInsertValue,
  SQLiteTable,
  SQLiteUpdateSetSource,
} from "drizzle-orm/sqlite-core";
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

/** For a query that comes in a few shapes, such as a list with filters. A shape is plain data. */
export function preparedByShape<Shape, Query>(
  prepare: (store: Store, shape: Shape) => Query,
): (store: Store, shape: Shape) => Query {
  const queriesOf = prepared(() => new Map<string, Query>());
  return (store, shape) => {
    const [queries, key] = [queriesOf(store), JSON.stringify(shape)];
    const query = queries.get(key) ?? prepare(store, shape);
    queries.set(key, query);
    return query;
  };
}

/** A statement takes no list, so the placeholder's value is one in JSON. */
export function isAmong(column: Column, name: string): SQL {
  return sql`${column} in (select value from json_each(${placeholder(name)}))`;
}

/** Thousands of numbers come out of SQLite many times faster as one list than as rows. */
export function listOf(value: SQLWrapper): SQL<number[]> {
  return sql`json_group_array(${value})`.mapWith(JSON.parse);
}

/** Holds for every row when the placeholder's value is null. */
export function equalsIfGiven(column: Column, name: string): SQL {
  return sql`(${placeholder(name)} is null or ${column} = ${placeholder(name)})`;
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

/** Drizzle would encode a placeholder's null as its column's type, so nulls are written out. */
type Fields = [name: string, isNull: boolean][];

function fieldsOf(values: Values): Fields {
  return Object.entries(values).flatMap(
    ([name, value]): Fields => (value === undefined ? [] : [[name, value === null]]),
  );
}

function placeholdersFor<Source>(fields: Fields, prefix = ""): Source {
  const set = fields.map(([name, isNull]) => [name, isNull ? null : placeholder(prefix + name)]);
  return Object.fromEntries(set);
}

/**
 * Adds a row and gives its id. Give every column whose default is a function, such as `createdAt`,
 * since that is called only when the statement is prepared.
 */
export function preparedInsert<Table extends SQLiteTable>(
  table: Table,
): (store: Store, row: Table["$inferInsert"]) => number {
  const statementFor = preparedByShape(({ db }, fields: Fields) =>
    db.insert(table).values(placeholdersFor<SQLiteInsertValue<Table>>(fields)).prepare(),
  );
  return (store, row) => Number(statementFor(store, fieldsOf(row)).run(row).lastInsertRowid);
}

type Update<Row> = (store: Store, keys: Values, change: Partial<Row>) => void;

/** Changes the row that `keys` picks through the placeholders of `isRow`. */
export function preparedUpdate<Table extends SQLiteTable>(
  table: Table,
  isRow: SQL | undefined,
): Update<Table["$inferSelect"]> {
  const statementFor = preparedByShape(({ db }, fields: Fields) => {
    const set = placeholdersFor<SQLiteUpdateSetSource<Table>>(fields, "new ");
    return db.update(table).set(set).where(isRow).prepare();
  });
  return (store, keys, change) => {
    const changed = Object.entries(change).map(([name, value]) => [`new ${name}`, value]);
    statementFor(store, fieldsOf(change)).run({ ...keys, ...Object.fromEntries(changed) });
  };
}
