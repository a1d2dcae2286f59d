import type { ReactElement } from "react";
import { CodeBlock } from "./ui/code-block";

interface Props {
  text: string | null;
  isOpen?: boolean;
}

/** For a bot that has faulted. */
export function BuildWarnings({ text, isOpen }: Props): ReactElement | null {
  if (!text) return null;
  return (
    <details open={isOpen} className="panel space-y-2 px-4 py-2">
      <summary className="leading-7 font-bold">
        The build had warnings, which may explain the fault
      </summary>
      <CodeBlock label="Build warnings" text={text} />
    </details>
  );
}
