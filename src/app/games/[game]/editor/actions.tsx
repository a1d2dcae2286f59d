import { Play, Rocket } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { client } from "@/api/client";
import type { LadderOverview } from "@/api/types";
import { ClosedNotice, IfOpen } from "@/components/contest/submission-window";
import type { Draft } from "@/components/editor/drafts";
import { BLANK_LABEL, OptionalLabel } from "@/components/label/fields";
import { ProblemNotice } from "@/components/problem-notice";
import { LiveNotice } from "@/components/ui/live-notice";
import { Tag } from "@/components/ui/tag";
import { useRequest } from "@/components/use-request";
import { tellTest } from "./test-wording";
import type { Tests } from "./use-tests";

interface Props {
  ladder: LadderOverview;
  draft: Draft;
  tests: Tests;
  onTest(): Promise<void>;
  /** The fields that set up a test. */
  children: ReactNode;
}

/** Test and Submit, and how the test on show is going. */
export function Actions({
  ladder: { game, ladder },
  draft,
  tests,
  onTest,
  children,
}: Props): ReactElement {
  const { isPending, problem, send, create } = useRequest();
  const [label, setLabel] = useState(BLANK_LABEL);
  const telling = tests.shown && tellTest(tests.shown);

  // The buttons are never disabled, since that would take the focus from them.
  function test(): void {
    if (!isPending) send(onTest);
  }

  function submit(): void {
    if (isPending) return;
    create("/submissions", () =>
      client.submissions.submit.mutate({ game, ladder, ...draft, ...label }),
    );
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
    event.preventDefault();
    test();
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <div className="space-y-3">
      {children}
      {problem && <ProblemNotice problem={problem} />}
      <ClosedNotice />
      <LiveNotice about={tests.interruption} />
      <div className="flex flex-wrap items-center gap-3">
        <button
          type="button"
          aria-disabled={isPending}
          aria-label="Test"
          aria-keyshortcuts="Control+Enter Meta+Enter"
          onClick={test}
          className="button button-primary"
        >
          <Play size={16} fill="currentColor" /> Test
          <kbd className="text-xs font-normal @max-lg:hidden">Ctrl+Enter</kbd>
        </button>
        <p
          role="status"
          className="min-w-0 flex-1 text-sm leading-tight text-muted @max-lg:order-last @max-lg:basis-full"
        >
          {isPending && "Sending…"}
          {!isPending && telling && (
            <>
              <Tag tone={telling.tone}>{telling.label}</Tag> {telling.sentence}
            </>
          )}
          {!isPending && !telling && (
            <>
              A test is unrated. <IfOpen>Submit enters the ladder.</IfOpen>
            </>
          )}
        </p>
        <IfOpen>
          <button
            type="button"
            aria-disabled={isPending}
            onClick={submit}
            className="button ml-auto"
          >
            <Rocket size={16} /> Submit
          </button>
        </IfOpen>
      </div>
      <IfOpen>
        <OptionalLabel label={label} onChange={setLabel} />
      </IfOpen>
    </div>
  );
}
