import { TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { BuildError } from "@/api/types";
import { countOf } from "../format";
import { CodeBlock } from "../ui/code-block";

interface Props {
  log: string;
  errors: readonly BuildError[];
  onPick(error: BuildError): void;
}

export function BuildFailure({ log, errors, onPick }: Props): ReactElement {
  return (
    <section
      aria-label="Build errors"
      className="max-h-52 shrink-0 space-y-1 overflow-y-auto border-t-2 border-bad bg-bad-soft px-3 py-2 text-sm"
    >
      <h2 className="flex items-center gap-2 font-extrabold">
        <TriangleAlert size={16} /> Your code does not build
        {errors.length > 0 && `: ${countOf(errors.length, "error")}`}
      </h2>
      <ul>
        {errors.map((error) => (
          <li key={`${error.line} ${error.message}`}>
            <button
              type="button"
              onClick={() => onPick(error)}
              className="flex w-full items-baseline gap-3 rounded-md py-1 text-left"
            >
              <span className="link shrink-0">Line {error.line}</span>{" "}
              <code className="text-xs wrap-anywhere">{error.message}</code>
            </button>
          </li>
        ))}
      </ul>
      <details open={errors.length === 0}>
        <summary className="leading-6 font-semibold">The whole log</summary>
        <CodeBlock label="Build log" text={log} />
      </details>
    </section>
  );
}
