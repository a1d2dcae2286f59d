import { useState } from "react";
import { client } from "@/api/client";
import type { BuildError, LadderOverview, TestView } from "@/api/types";
import type { Draft } from "@/components/editor/drafts";
import { useTabState } from "@/components/editor/tab-memory";
import { type Interruption, useLive } from "@/components/use-live";
import { type Setup, seatCount } from "./setup";

const TESTS_LISTED = 30;

/** A draft that did not build. */
export interface Rejection extends Draft {
  log: string | null;
  errors: BuildError[];
}

export interface Tests {
  /** The newest first. */
  all: TestView[];
  /** The one last started or picked. */
  shown: TestView | undefined;
  /** From the last test that this tab started. */
  rejected: Rejection | null;
  interruption: Interruption | null;
  forgetRejection(): void;
  show(id: number): void;
  start(draft: Draft, setup: Setup): Promise<void>;
}

export function isUnfinished({ status }: TestView): boolean {
  return status === "queued" || status === "building" || status === "playing";
}

interface Options {
  ladder: LadderOverview;
  playerId: number | null;
  /** As the page last had them from the server. */
  listed: TestView[];
  /** Hears of the test on show, as it ends. */
  onEnd(test: TestView): void;
}

/** The newest first. Of two views of one test, the later in the list counts. */
function latestOf(tests: TestView[]): TestView[] {
  const byId = new Map(tests.map((test) => [test.id, test]));
  return [...byId.values()].sort((a, b) => b.id - a.id).slice(0, TESTS_LISTED);
}

export function useTests({ ladder: overview, playerId, listed, onEnd }: Options): Tests {
  const { game, ladder } = overview;
  const [heard, setHeard] = useState<TestView[]>([]);
  const [pickedId, show] = useState<number>();
  const [sent, setSent] = useTabState<Draft & { id: number }>(`tested:${playerId}:${ladder}`);
  const all = latestOf([...listed, ...heard]);
  const shown = all.find(({ id }) => id === pickedId) ?? all[0];
  const unbuilt = all.find(({ id, status }) => id === sent?.id && status === "rejected");
  const rejected =
    sent && unbuilt ? { ...sent, log: unbuilt.buildLog, errors: unbuilt.buildErrors } : null;
  const hear = (test: TestView): void => setHeard((old) => latestOf([...old, test]));
  const forgetRejection = (): void => setSent(null);
  const watched = shown && isUnfinished(shown) ? shown : all.find(isUnfinished);

  const interruption = useLive(client.tests.watch, watched?.id ?? null, (test: TestView) => {
    hear(test);
    if (test.id === shown?.id && !isUnfinished(test)) onEnd(test);
  });

  async function start(draft: Draft, setup: Setup): Promise<void> {
    const { opponent } = setup;
    forgetRejection();
    const { id } = await client.tests.start.mutate({
      game,
      ladder,
      ...draft,
      ...setup,
      seats: seatCount(setup, overview),
      opponent: typeof opponent === "object" ? opponent.submissionId : opponent,
    });
    setSent({ ...draft, id });
    const test = await client.tests.get.query({ id });
    hear(test);
    show(id);
    if (!isUnfinished(test)) onEnd(test);
  }

  return { all, shown, rejected, interruption, forgetRejection, show, start };
}
