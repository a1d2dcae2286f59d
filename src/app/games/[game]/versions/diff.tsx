import { type ReactElement, useEffect, useState } from "react";
import type { SourceView } from "@/api/types";
import { fetchJson } from "@/components/fetch-json";
import { formatNumber } from "@/components/format";
import { classes } from "@/components/ui/classes";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { toProblem } from "@/components/use-request";
import { type ChangedLine, changesBetween, type FileChange, MOST_CHANGED_LINES } from "./changes";

const FILES_OPEN = 5;
const LINE_COLOURS = { "+": "bg-good-soft", "-": "bg-bad-soft", " ": "" };
const EXCUSES = {
  "not-text": "This file is not text.",
  "too-many": `Over ${formatNumber(MOST_CHANGED_LINES)} lines differ, which is too many to show.`,
};

/** REST writes a large answer a little at a time, which tRPC can't. */
function fetchSource(id: number): Promise<SourceView> {
  return fetchJson(`/api/v1/submissions/${id}/source`);
}

/** The browser finds the changes, so that a large bot costs the server nothing. Give it a `key`. */
export function Diff({ oldId, newId }: { oldId: number; newId: number }): ReactElement {
  const [changes, setChanges] = useState<FileChange[] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    Promise.all([fetchSource(oldId), fetchSource(newId)]).then(
      (sources) => setChanges(changesBetween(...sources)),
      (error) => setProblem(toProblem(error).message),
    );
  }, [oldId, newId]);

  if (problem) return <Notice tone="bad">{problem}</Notice>;
  if (!changes) return <p className="text-muted">Loading the changes…</p>;
  if (changes.length === 0) return <EmptyState title="These two have the same source" />;
  return (
    <div className="space-y-3">
      {changes.map((change, index) => (
        <FileDiff key={change.path} change={change} startsOpen={index < FILES_OPEN} />
      ))}
    </div>
  );
}

function FileDiff({
  change,
  startsOpen,
}: {
  change: FileChange;
  startsOpen: boolean;
}): ReactElement {
  const { path, kind, hunks } = change;
  const [isOpen, setIsOpen] = useState(startsOpen);
  const lines = typeof hunks === "string" ? [] : hunks.flat();
  const count = (wanted: string): number => lines.filter(({ sign }) => sign === wanted).length;
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      className="panel overflow-hidden"
    >
      <summary className="space-x-3 px-4 py-3 -outline-offset-4 wrap-anywhere">
        <code className="font-bold">{path}</code> <Tag>{kind}</Tag>
        {lines.length > 0 && (
          <code className="text-sm font-bold whitespace-nowrap">
            <span className="text-good">+{count("+")}</span>{" "}
            <span className="text-bad">−{count("-")}</span>
          </code>
        )}
      </summary>
      {typeof hunks === "string" ? (
        <p className="px-4 pb-3 text-muted">{EXCUSES[hunks]}</p>
      ) : (
        isOpen && (
          <figure aria-label={`Changes to ${path}`} className="text-[0.8125rem]">
            {hunks.map((hunk) => (
              <div
                key={hunk[0]?.number}
                className="border-t-2 border-dashed py-1 first:border-solid"
              >
                {hunk.map((line) => (
                  <Line key={line.sign + line.number} line={line} />
                ))}
              </div>
            ))}
          </figure>
        )
      )}
    </details>
  );
}

function Line({ line: { sign, number, text } }: { line: ChangedLine }): ReactElement {
  return (
    <div className={classes("flex gap-3 pr-3 font-mono", LINE_COLOURS[sign])}>
      <span className="w-10 shrink-0 text-right text-muted select-none">{number}</span>
      <b className="w-2 shrink-0 select-none">{sign}</b>
      <pre className="whitespace-pre-wrap wrap-anywhere">{text}</pre>
    </div>
  );
}
