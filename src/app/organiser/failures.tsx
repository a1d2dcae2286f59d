import type { ReactElement } from "react";
import type { Failure } from "@/api/types";
import { ActionForm } from "@/components/ui/action-form";
import { CodeBlock } from "@/components/ui/code-block";
import { Link } from "@/components/ui/link";
import { MATCH_KIND_NAMES } from "@/components/wording";
import { forfeitMatch, rejectBuild, retryFailures, voidMatch } from "./actions";

const ANOTHER_SEED = "It is played on another seed instead.";
const COUNTS_FOR_NOBODY = "It is not played, and counts for nobody.";
const COUNTS_AS_A_DRAW = "It is not played, and counts as a draw.";

const VOIDING: Record<NonNullable<Failure["matchKind"]>, string> = {
  check: ANOTHER_SEED,
  duel: ANOTHER_SEED,
  trial: ANOTHER_SEED,
  ranking: COUNTS_FOR_NOBODY,
  final: COUNTS_FOR_NOBODY,
  marks:
    "It is not played. The mark comes from the player's other matches, and stays empty if none against this boss is left.",
  tournament: COUNTS_AS_A_DRAW,
  comparison: COUNTS_AS_A_DRAW,
};

/** A broken referee fails every match in the same words, so each message is shown once. */
export function Failures({ failures }: { failures: Failure[] }): ReactElement {
  const messages = [...new Set(failures.map(({ message }) => message))];
  return (
    <>
      <ActionForm action={retryFailures} submit="Retry all" />
      <ul aria-label="Failures" className="space-y-3">
        {messages.map((message) => (
          <li key={message} className="panel space-y-3 p-4">
            <CodeBlock isCompact label="What went wrong" text={message} />
            {failures
              .filter((failure) => failure.message === message)
              .map((failure) => (
                <FailedJob key={`${failure.kind}-${failure.id}`} {...failure} />
              ))}
          </li>
        ))}
      </ul>
    </>
  );
}

function FailedJob(failure: Failure): ReactElement {
  const { id, ladder, matchKind, submissionId, bots } = failure;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <p className="grow wrap-anywhere">
        <b>{matchKind ? `${MATCH_KIND_NAMES[matchKind]}, match ${id}` : "Build"}</b> in {ladder}:{" "}
        <Link href={`/submissions/${submissionId}`} className="link">
          {bots.map(({ player }) => player.name).join(" vs ")}
        </Link>
      </p>
      <Rulings {...failure} />
    </div>
  );
}

function Rulings({ id, matchKind, bots, mayForfeit }: Failure): ReactElement {
  if (!matchKind) {
    return (
      <ActionForm
        action={rejectBuild.bind(null, id)}
        submit="Reject the bot"
        subject={`submission ${id}`}
        warning="This version is rejected, and its player's earlier bot plays on. With no earlier bot, they get no place and a mark of 0."
      />
    );
  }
  const subject = `match ${id}`;
  return (
    <>
      <ActionForm
        action={voidMatch.bind(null, id)}
        submit="Void"
        subject={subject}
        warning={VOIDING[matchKind]}
      />
      {bots.map(
        ({ player, submissionId }, seat) =>
          mayForfeit.includes(seat) && (
            <ActionForm
              key={submissionId}
              action={forfeitMatch.bind(null, id, seat)}
              submit={`${player.name} forfeits`}
              subject={subject}
              warning={`The match is not played, and ${player.name} loses it.`}
            />
          ),
      )}
    </>
  );
}
