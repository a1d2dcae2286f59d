export function sqliteFolder(): string;

export function inspectSqlite():
  | { available: true; version: string }
  | { available: false; reason: string };
