import type { ReactElement } from "react";
import type { SourceView } from "@/api/types";
import { countOf } from "@/components/format";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy-button";
import { Section } from "@/components/ui/headings";
import { Tag } from "@/components/ui/tag";
import { range } from "@/engine";

/** A zip may hold megabytes of data, which would make this page too heavy to open. */
const LARGEST_SHOWN_BYTES = 2 ** 20;

export function SourceFiles({ source }: { source: SourceView }): ReactElement {
  const { entry } = source;
  const files = source.files.toSorted(
    (a, b) => Number(b.path === entry) - Number(a.path === entry) || a.bytes - b.bytes,
  );
  let bytesSoFar = 0;
  return (
    <Section title="Source" id="source">
      <p className="text-muted">Only its owner and the organisers can read this.</p>
      {files.map(({ path, bytes, text }) => {
        if (text !== null) bytesSoFar += bytes;
        return (
          <details key={path} open={path === entry} className="panel space-y-3 px-4 py-3">
            <summary className="mb-0 space-x-3 wrap-anywhere">
              <code className="font-bold">{path}</code>
              {path === entry && <Tag>Entry file</Tag>}
              <span className="text-sm text-muted">{countOf(bytes, "byte")}</span>
            </summary>
            {text !== null && bytesSoFar <= LARGEST_SHOWN_BYTES ? (
              <div className="mt-3 space-y-3 pb-1">
                <CodeBlock label={path} text={text} gutter={lineNumbers(text)} />
                <CopyButton text={text} />
              </div>
            ) : (
              <p className="mt-3 text-muted">
                This file is {text === null ? "not text" : "too large to show"}.
              </p>
            )}
          </details>
        );
      })}
    </Section>
  );
}

function lineNumbers(text: string): string {
  return range(text.trimEnd().split("\n").length)
    .map((index) => index + 1)
    .join("\n");
}
