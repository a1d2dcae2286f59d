import { at, sum } from "@/engine";
import type { User } from "../accounts/players";
import type { Store } from "../context";
import { keptSources } from "../submissions/erasable";
import { usedBytes } from "../submissions/holdings";
import { quotaBytes } from "../submissions/quota";
import { seeLadderById } from "./visibility";

/** It goes by the latest version that has it. */
interface ErasableSource {
  submissionId: number;
  game: string;
  ladder: string;
  contest: string | null;
  version: number;
  name: string | null;
  /** How many of the player's versions have it. */
  versionCount: number;
  bytes: number;
}

export interface OwnStorage {
  usedBytes: number;
  quotaBytes: number;
  /** How much of what is used only tests have. They give way by themselves. */
  draftBytes: number;
  /** How much of what is used the player can erase now. */
  erasableBytes: number;
  /** The largest of those sources. */
  erasable: ErasableSource[];
}

const SOURCES_SHOWN = 5;

export function ownStorage(store: Store, user: User): OwnStorage {
  const sources = keptSources(store, user.id);
  const erasable = sources.filter(({ obstacle }) => !obstacle).reverse();
  const largest = erasable.sort((a, b) => b.bytes - a.bytes).slice(0, SOURCES_SHOWN);
  const used = usedBytes(store, user.id);
  return {
    usedBytes: used,
    quotaBytes: quotaBytes(store),
    draftBytes: used - sum(sources.map(({ bytes }) => bytes)),
    erasableBytes: sum(erasable.map(({ bytes }) => bytes)),
    erasable: largest.map(({ versions, bytes }) => {
      const { id, ladderId, version, name } = at(versions, 0);
      const { game, slug, contest } = seeLadderById(store, user, ladderId);
      const place = { game, ladder: slug, contest: contest?.name ?? null };
      return { submissionId: id, ...place, version, name, versionCount: versions.length, bytes };
    }),
  };
}
