import type { ReactElement } from "react";
import type { SourceView } from "@/api/types";
import { countOf } from "@/components/format";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy-button";
import { Section } from "@/components/ui/headings";
import { Tag } from "@/components/ui/tag";
import { range } from "@/engine";

export function SourceFiles({ source: { entry, files } }: { source: SourceView }): ReactElement {
  return (
    <Section title="Source" id="source">
      <p className="text-muted">Only its authors and the organisers can read this.</p>
      {files.map(({ path, bytes, text, isTooLarge }) => (
        <details key={path} open={path === entry} className="panel space-y-3 px-4 py-3">
          <summary className="mb-0 space-x-3 wrap-anywhere">
            <code className="font-bold">{path}</code>
            {path === entry && <Tag>Entry file</Tag>}
            <span className="text-sm text-muted">{countOf(bytes, "byte")}</span>
          </summary>
          {text !== null ? (
            <div className="mt-3 space-y-3 pb-1">
              <CodeBlock label={path} text={text} gutter={lineNumbers(text)} />
              <CopyButton text={text} />
            </div>
          ) : (
            <p className="mt-3 text-muted">
              This file is {isTooLarge ? "too large to show" : "not text"}.
            </p>
          )}
        </details>
      ))}
    </Section>
  );
}

function lineNumbers(text: string): string {
  return range(text.trimEnd().split("\n").length)
    .map((index) => index + 1)
    .join("\n");
}
