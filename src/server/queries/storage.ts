import { at, sum } from "@/engine";
import { type PublicPlayer, publicPlayerById, type User } from "../accounts/players";
import type { Store } from "../context";
import { teamIdsOf } from "../entrants";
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

export interface StorageUse {
  usedBytes: number;
  quotaBytes: number;
  /** How much of what is used only tests have. They give way by themselves. */
  draftBytes: number;
  /** How much of what is used the player can erase now. */
  erasableBytes: number;
  /** The largest of those sources. */
  erasable: ErasableSource[];
}

export interface OwnStorage extends StorageUse {
  /** Each of the user's teams has a quota of its own. */
  teams: (StorageUse & { team: PublicPlayer })[];
}

const SOURCES_SHOWN = 5;

export function ownStorage(store: Store, user: User): OwnStorage {
  const teams = teamIdsOf(store, user).map((id) => ({
    team: publicPlayerById(store, id),
    ...storageOf(store, user, id),
  }));
  return { ...storageOf(store, user, user.id), teams };
}

function storageOf(store: Store, user: User, entrantId: number): StorageUse {
  const sources = keptSources(store, entrantId);
  const erasable = sources.filter(({ obstacle }) => !obstacle).reverse();
  const largest = erasable.sort((a, b) => b.bytes - a.bytes).slice(0, SOURCES_SHOWN);
  const used = usedBytes(store, entrantId);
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
