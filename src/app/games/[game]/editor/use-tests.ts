import { useState } from "react";
import { client } from "@/api/client";
import type { LadderOverview, TestView } from "@/api/types";
import type { Draft } from "@/components/editor/drafts";
import { useLive } from "@/components/use-live";
import type { Setup } from "./setup";

const TESTS_LISTED = 30;

export interface Tests {
  /** The newest first. */
  all: TestView[];
  /** The one last started or picked. */
  shown: TestView | undefined;
  isCutOff: boolean;
  show(id: number): void;
  start(draft: Draft, setup: Setup): Promise<void>;
}

export function isUnfinished({ status }: TestView): boolean {
  return status === "queued" || status === "building" || status === "playing";
}

/** `onEnd` hears of the test on show, as it ends. */
export function useTests(
  { game, ladder }: LadderOverview,
  initial: TestView[],
  onEnd: (test: TestView) => void,
): Tests {
  const [all, setAll] = useState(initial);
  const [shownId, show] = useState(initial[0]?.id);
  const shown = all.find(({ id }) => id === shownId);
  const watched = shown && isUnfinished(shown) ? shown : all.find(isUnfinished);

  const { isCutOff } = useLive(client.tests.watch, watched?.id ?? null, (test: TestView) => {
    setAll((old) => old.map((other) => (other.id === test.id ? test : other)));
    if (test.id === shownId && !isUnfinished(test)) onEnd(test);
  });

  async function start(draft: Draft, { opponent, ...setup }: Setup): Promise<void> {
    const { id } = await client.tests.start.mutate({
      game,
      ladder,
      ...draft,
      ...setup,
      opponent: typeof opponent === "object" ? opponent.submissionId : opponent,
    });
    const test = await client.tests.get.query({ id });
    setAll((old) => [test, ...old].slice(0, TESTS_LISTED));
    show(id);
    if (!isUnfinished(test)) onEnd(test);
  }

  return { all, shown, isCutOff, show, start };
}
