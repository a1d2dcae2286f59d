import { Repeat } from "lucide-react";
import { memo, type ReactElement, useEffect, useState } from "react";
import { client } from "@/api/client";
import type { TestView } from "@/api/types";
import { Ago } from "@/components/ui/ago";
import { CodeBlock } from "@/components/ui/code-block";
import { Tag } from "@/components/ui/tag";
import { toProblem } from "@/components/use-request";
import { IdleCabinet, NotReady, Waiting } from "@/components/viewer/cabinet";
import { EmbeddedViewer } from "@/components/viewer/viewer";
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
      <IdleCabinet>
        <b className="text-lg">No test yet</b>
        <p className="max-w-xs text-muted">
          Press Test, and the match plays here, with whatever your bot prints to stderr.
        </p>
      </IdleCabinet>
    );
  }
  return (
    <div className="space-y-4">
      <Screen test={shown} />
      <section className="panel space-y-2 p-4">
        <h2 className="eyebrow">Recent tests</h2>
        <ul aria-label="Recent tests" className="-mx-2">
          {all.map((test) => (
            <li key={test.id} className="flex items-center gap-1">
              <TestButton test={test} isShown={test === shown} onClick={() => show(test.id)} />
              <button
                type="button"
                title="Use this opponent, league, seat and seed for the next test"
                onClick={() => onReuse(setupOfTest(test))}
                className="tool"
              >
                <Repeat size={15} /> Reuse
              </button>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

function TestButton({
  test,
  isShown,
  onClick,
}: {
  test: TestView;
  isShown: boolean;
  onClick(): void;
}): ReactElement {
  const { opponent, league, seat, seed, createdAt } = test;
  const { label, tone } = tellTest(test);
  return (
    <button
      type="button"
      aria-pressed={isShown}
      onClick={(event) => {
        onClick();
        event.currentTarget
          .closest("[data-pane]")
          ?.firstElementChild?.scrollIntoView({ block: "start" });
      }}
      className="min-w-0 grow rounded-lg px-2 py-1.5 text-left hover:bg-well aria-pressed:bg-sun-soft"
    >
      <span className="flex items-center gap-2">
        <Tag tone={tone}>{label}</Tag>
        <bdi className="grow truncate font-bold">{opponent ? entrantName(opponent) : "Solo"}</bdi>
        <span className="text-xs text-muted">
          <Ago time={createdAt} />
        </span>
      </span>
      <span className="block truncate text-xs text-muted">
        {LEAGUE_NAMES[league]} · {opponent && `${seat === 0 ? "first" : "second"} seat · `}seed{" "}
        {seed}
      </span>
    </button>
  );
}

function Screen({ test }: { test: TestView }): ReactElement {
  if (test.status === "played") return <TestReplay key={test.id} id={test.id} />;
  const { sentence } = tellTest(test);
  if (isUnfinished(test)) return <Waiting>{sentence}</Waiting>;
  return (
    <section className="panel space-y-3 p-4">
      <h2 className="font-bold">{sentence}</h2>
      {test.buildLog && <CodeBlock label="The test's build log" text={test.buildLog} />}
    </section>
  );
}

/** Memoised, so that typing in the editor does not render the viewer again. */
const TestReplay = memo(function TestReplay({ id }: { id: number }): ReactElement {
  const [replay, setReplay] = useState<Replay | null>(null);
  const [message, setMessage] = useState<string | null>(null);

  useEffect(() => {
    if (message !== null) return;
    client.tests.replay
      .query({ id })
      .then(setReplay, (error) => setMessage(toProblem(error).message));
  }, [id, message]);

  if (replay) return <EmbeddedViewer replay={replay} />;
  if (message === null) return <NotReady loading={{ status: "loading" }} />;
  return <NotReady loading={{ status: "failed", message, retry: () => setMessage(null) }} />;
});
