import type { ReactElement } from "react";
import { Notice } from "./ui/notice";
import type { Problem } from "./use-request";

/** The page that a refusal names opens in a new tab, so that the bot that was refused stays here. */
export function ProblemNotice({ problem }: { problem: Problem }): ReactElement {
  return (
    <Notice tone="bad">
      {problem.message}{" "}
      {problem.page && (
        <a href={problem.page} target="_blank" rel="noreferrer" className="link">
          Open the page
        </a>
      )}
    </Notice>
  );
}
