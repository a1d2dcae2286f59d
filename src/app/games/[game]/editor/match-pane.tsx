import { Repeat } from "lucide-react";
import { memo, type ReactElement, useEffect, useState } from "react";
import { client } from "@/api/client";
import type { TestView } from "@/api/types";
import { BuildWarnings } from "@/components/build-warnings";
import { CodeBlock } from "@/components/ui/code-block";
import { toProblem } from "@/components/use-request";
import { BoardPlaceholder, NotReady, Waiting } from "@/components/viewer/board-panel";
import { EmbeddedViewer } from "@/components/viewer/viewer";
import { SEAT_NAMES } from "@/components/wording";
import { LEAGUE_NAMES, type Replay } from "@/engine";
import { entrantName, type Setup, setupOfTest } from "./setup";
import { tellTest } from "./test-wording";
import { isUnfinished, type Tests } from "./use-tests";

interface Props {
  tests: Tests;
  onReuse(setup: Setup): void;
}

export function MatchPane({ tests: { all, shown, show }, onReuse }: Props): ReactElement {
  if (!shown) {
    return (
      <BoardPlaceholder>
        <b className="text-lg">No test yet</b>
        <p className="max-w-xs text-muted">
          Press Test, and the match plays here, with whatever your bot prints to stderr.
        </p>
      </BoardPlaceholder>
    );
  }
  return (
    <div className="space-y-3">
      <div className="flex items-center gap-1 p-0.5">
        <select
          aria-label="Recent tests"
          value={shown.id}
          onChange={({ target }) => show(Number(target.value))}
          className="field field-small min-w-0 truncate"
        >
          {all.map((test) => (
            <option key={test.id} value={test.id}>
              {summaryOf(test)}
            </option>
          ))}
        </select>
        <button
          type="button"
          title="Use this opponent, league, seat and seed for the next test"
          onClick={() => onReuse(setupOfTest(shown))}
          className="tool"
        >
          <Repeat size={15} /> Reuse the setup
        </button>
      </div>
      <Screen test={shown} />
    </div>
  );
}

function summaryOf(test: TestView): string {
  const { opponent, league, seat, seats, seed } = test;
  const rival = opponent ? entrantName(opponent) : "itself";
  const place = `${SEAT_NAMES[seat]} seat${seats > 2 ? ` of ${seats}` : ""}`;
  const against = seats > 1 ? `${rival} · ${place}` : "solo";
  return [tellTest(test).label, against, LEAGUE_NAMES[league], `seed ${seed}`].join(" · ");
}

function Screen({ test }: { test: TestView }): ReactElement {
  if (test.status === "played") {
    return (
      <>
        {test.outcome?.faults[test.seat] && <BuildWarnings text={test.buildWarnings} />}
        <TestReplay key={test.id} id={test.id} seat={test.seat} />
      </>
    );
  }
  const { sentence } = tellTest(test);
  if (isUnfinished(test)) return <Waiting>{sentence}</Waiting>;
  return (
    <section className="panel space-y-3 p-4">
      <h2 className="font-bold">{sentence}</h2>
      {test.buildLog && (
        <CodeBlock
          label={test.status === "failed" ? "What went wrong" : "The test's build log"}
          text={test.buildLog}
        />
      )}
    </section>
  );
}

/** Memoised, so that typing in the editor does not render the viewer again. */
const TestReplay = memo(function TestReplay({
  id,
  seat,
}: Pick<TestView, "id" | "seat">): ReactElement {
  const [replay, setReplay] = useState<Replay | null>(null);
  const [message, setMessage] = useState<string | null>(null);

  useEffect(() => {
    if (message !== null) return;
    client.tests.replay
      .query({ id })
      .then(setReplay, (error) => setMessage(toProblem(error).message));
  }, [id, message]);

  if (replay) return <EmbeddedViewer replay={replay} ownSeat={seat} />;
  if (message === null) return <NotReady loading={{ status: "loading" }} />;
  return <NotReady loading={{ status: "failed", message, retry: () => setMessage(null) }} />;
});
