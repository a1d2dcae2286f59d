import { useSyncExternalStore } from "react";

export type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** What one tab remembers over a reload, and keeps from the other tabs. */
export class TabMemory {
  /** Also stands in for a storage that is full or blocked, until the page is closed. */
  readonly #values = new Map<string, unknown>();
  readonly #listeners = new Set<() => void>();

  constructor(private readonly shelf?: Shelf) {}

  read<Value>(key: string): Value | null {
    if (!this.#values.has(key))
      this.#values.set(key, JSON.parse(this.shelf?.getItem(key) ?? "null"));
    return this.#values.get(key) as Value | null;
  }

  write(key: string, value: unknown): void {
    this.#values.set(key, value);
    try {
      this.shelf?.setItem(key, JSON.stringify(value));
    } catch {
      this.shelf?.removeItem(key);
    }
    for (const listener of this.#listeners) listener();
  }

  onChange = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

function tabStorage(): Storage | undefined {
  try {
    return window.sessionStorage;
  } catch {
    return undefined;
  }
}

export const THIS_TAB = new TabMemory(tabStorage());

/** State that outlasts a reload, and a visit to another page. It starts as null. */
export function useTabState<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const value = useSyncExternalStore(
    THIS_TAB.onChange,
    () => THIS_TAB.read<Value>(key),
    () => null,
  );
  return [value, (next) => THIS_TAB.write(key, next)];
}
