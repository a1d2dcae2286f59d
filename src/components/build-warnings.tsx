import type { ReactElement } from "react";
import { CodeBlock } from "./ui/code-block";

/** For a bot that has faulted. */
export function BuildWarnings({ text }: { text: string | null }): ReactElement | null {
  if (!text) return null;
  return (
    <section className="panel space-y-3 p-4">
      <h2 className="font-bold">The build had warnings, which may explain the fault</h2>
      <CodeBlock label="Build warnings" text={text} />
    </section>
  );
}
