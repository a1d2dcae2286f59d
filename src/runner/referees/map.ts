import { excessOf, quote, type RefereeMessage, VALUE_LIMITS } from "@/engine";

export type ToldMap = Pick<RefereeMessage, "map" | "mapFlaw">;

type Attribute = [string, number | string];

/** The attributes that a referee gave its map. They decide nothing, so a bad one is only left out. */
export function readMap(entries: readonly [string, unknown][]): ToldMap {
  const sound: Attribute[] = [];
  let mapFlaw: string | undefined;
  for (const [key, value] of entries) {
    const flaw =
      sound.length < VALUE_LIMITS.keys ? flawOf(key, value) : `goes past ${VALUE_LIMITS.keys} keys`;
    if (flaw) mapFlaw ??= `${quote(key)} ${flaw}.`;
    else sound.push([key, value] as Attribute);
  }
  return { map: sound.length > 0 ? Object.fromEntries(sound) : undefined, mapFlaw };
}

function flawOf(key: string, value: unknown): string | undefined {
  const isValue =
    typeof value === "string" || (typeof value === "number" && Number.isFinite(value));
  if (!isValue) return "is neither a number nor text";
  const excess = excessOf([key, value]);
  return excess && `has ${excess}`;
}
