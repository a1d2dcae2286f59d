import { type Shelf, TabMemory } from "./tab-memory";

export interface Draft {
  language: string;
  source: string;
}

/** One person's drafts for one game: one for each language, and which of them is open. */
export class Drafts {
  /** What a full or blocked storage has refused. It lasts until the page is closed. */
  readonly #unsaved = new Map<string, string>();
  readonly #listeners = new Set<() => void>();
  readonly #prefix: string;

  /** A visitor has no id. */
  constructor(
    private readonly shelf: Shelf | undefined,
    game: string,
    playerId: number | null,
    private readonly languages: readonly string[],
    private readonly tab = new TabMemory(),
  ) {
    this.#prefix = `draft:${playerId ?? "visitor"}:${game}:`;
  }

  /** The one that is open in this tab. A new tab starts with the last that was used in any. */
  get language(): string | null {
    const language = this.tab.read<string>(`${this.#prefix}open`) ?? this.#read("open") ?? "";
    return this.languages.includes(language) ? language : null;
  }

  sourceIn(language: string): string | null {
    return this.#read(language);
  }

  isSaved(language: string): boolean {
    return !this.#unsaved.has(language);
  }

  open(language: string): void {
    this.holdOpen(language);
    this.#write("open", language);
  }

  /** Keeps this tab in a language, whatever other tabs then open. */
  holdOpen(language: string): void {
    this.tab.write(`${this.#prefix}open`, language);
  }

  save({ language, source }: Draft): void {
    this.#write(language, source);
  }

  discard(language: string): void {
    this.shelf?.removeItem(this.#prefix + language);
  }

  /**
   * Moves in what was written before signing in. A draft that would overwrite one of these stays
   * where it is, and is returned.
   */
  inherit(visitor: Drafts): Draft[] {
    const clashes: Draft[] = [];
    for (const language of this.languages) {
      const source = visitor.sourceIn(language);
      if (source === null) continue;
      if ((this.sourceIn(language) ?? source) !== source) {
        clashes.push({ language, source });
        continue;
      }
      this.save({ language, source });
      if (!this.language || language === visitor.language) this.open(language);
      if (this.isSaved(language)) visitor.discard(language);
    }
    return clashes;
  }

  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #read(name: string): string | null {
    return this.#unsaved.get(name) ?? this.shelf?.getItem(this.#prefix + name) ?? null;
  }

  #write(name: string, value: string): void {
    if (this.#store(name, value)) this.#unsaved.delete(name);
    else this.#unsaved.set(name, value);
    for (const listener of this.#listeners) listener();
  }

  #store(name: string, value: string): boolean {
    try {
      this.shelf?.setItem(this.#prefix + name, value);
      return this.shelf !== undefined;
    } catch {
      return false;
    }
  }
}
