"use client";

import { Scale } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactElement } from "react";
import { client } from "@/api/client";
import type { SubmissionSummary } from "@/api/types";
import { choosePair } from "@/components/comparison/choose-pair";
import { versionTitle } from "@/components/label/wording";
import { Notice } from "@/components/ui/notice";
import { useRequest } from "@/components/use-request";
import { Diff } from "./diff";

/** Two of at least two versions, as `?old=` and `?new=` name them: their changes, and a comparison. */
export function Pair({ versions }: { versions: SubmissionSummary[] }): ReactElement {
  const query = useSearchParams();
  const { isPending, problem, create, dismiss } = useRequest();
  const named = (name: string): number | undefined =>
    versions.find(({ id }) => String(id) === query.get(name))?.id;
  const wanted = { newId: named("new"), oldId: named("old") };
  // An old link may name an erased version. It is shown, so that no other passes for it.
  const offered = versions.filter(
    ({ id, isErased }) => !isErased || id === wanted.newId || id === wanted.oldId,
  );
  const { newId, oldId } = choosePair(offered, wanted);

  function choose(name: string, id: string): void {
    const url = new URL(location.href);
    // Both go into the address, or choosing one would move the other.
    for (const [side, chosen] of Object.entries({ old: oldId, new: newId, [name]: id })) {
      url.searchParams.set(side, String(chosen));
    }
    history.replaceState(null, "", url);
    dismiss();
  }

  const choices = [
    { name: "old", label: "Old version", chosen: oldId },
    { name: "new", label: "New version", chosen: newId },
  ];
  return (
    <>
      <div className="tile flex flex-wrap items-end gap-x-4 gap-y-3 p-4">
        {choices.map(({ name, label, chosen }) => (
          <label key={name} className="min-w-0 basis-32 space-y-1 max-sm:grow sm:basis-60">
            <span className="block font-bold">{label}</span>
            <select
              value={chosen}
              onChange={({ target }) => choose(name, target.value)}
              className="field truncate"
            >
              {offered.map(({ id, status, isErased, ...bot }) => (
                <option key={id} value={id}>
                  {versionTitle(bot)}, {isErased ? "erased" : status}
                </option>
              ))}
            </select>
          </label>
        ))}
        <button
          type="button"
          disabled={isPending}
          onClick={() =>
            create("/comparisons", () => client.comparisons.start.mutate({ newId, oldId }))
          }
          className="button button-primary"
        >
          <Scale size={17} /> Compare
        </button>
        <p className="grow basis-64 text-sm text-muted">
          They play each other, unrated and from both seats, until it is clear which is better.
        </p>
      </div>
      {problem && <Notice tone="bad">{problem.message}</Notice>}
      <Diff key={`${oldId} ${newId}`} oldId={oldId} newId={newId} />
    </>
  );
}
