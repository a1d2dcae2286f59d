import { Download, Printer } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { Enrolment } from "@/api/types";
import { countOf } from "@/components/format";
import { Notice } from "@/components/ui/notice";

interface Props {
  enrolment: Enrolment;
  contest: { name: string; address: string };
}

/** Has the browser ask before a reload, or a click on any link, takes the page away. */
function useWarningOnLeaving(question: string | null): void {
  useEffect(() => {
    if (!question) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const askFirst = (event: MouseEvent): void => {
      const isLink = event.target instanceof Element && event.target.closest("a:not([download])");
      if (isLink && !confirm(question)) event.preventDefault();
    };
    addEventListener("beforeunload", (event) => event.preventDefault(), options);
    addEventListener("click", askFirst, options);
    return () => listening.abort();
  }, [question]);
}

export function SignInSlips({ enrolment: { players, download }, contest }: Props): ReactElement {
  const [isSaved, setIsSaved] = useState(false);
  const hasLinks = players.some(({ signInLink }) => signInLink);
  useWarningOnLeaving(
    hasLinks && !isSaved
      ? "You have not downloaded the links, and they are not shown again. Leave anyway?"
      : null,
  );
  return (
    <>
      <div className="space-y-4 print:hidden">
        <Notice tone="good">
          <p>
            <b>Enrolled {countOf(players.length, "player")}.</b>{" "}
            {hasLinks &&
              "Save the links now: they are never shown again. Each works once, within 7 days. If one is lost, issue a reset link from the console."}
          </p>
        </Notice>
        <p className="flex flex-wrap gap-3">
          <a
            href={`data:${download.mediaType};charset=utf-8,${encodeURIComponent(download.text)}`}
            download={download.fileName}
            onClick={() => setIsSaved(true)}
            className="button button-primary"
          >
            <Download size={17} /> Download the links as CSV
          </a>
          <button type="button" onClick={() => print()} className="button">
            <Printer size={17} /> Print the slips
          </button>
        </p>
      </div>
      <ul
        aria-label="Slips"
        data-theme="light"
        className="grid grid-cols-1 bg-white text-ink sm:grid-cols-2 print:grid-cols-2"
      >
        {players.map(({ row, name, reference, signInLink }) => (
          <li
            key={row}
            className="break-inside-avoid space-y-1 border border-dashed border-muted p-4 wrap-anywhere"
          >
            <p className="eyebrow">{contest.name}</p>
            <p>
              <bdi className="text-xl font-extrabold">{name}</bdi>{" "}
              <span className="text-sm text-muted">{reference}</span>
            </p>
            <p className="text-sm">
              {signInLink
                ? "Open this link, which works once, and choose a password:"
                : "Sign in with the account that you have."}
            </p>
            {signInLink && (
              <p className="font-mono text-sm font-bold [font-variant-ligatures:none]">
                {signInLink}
              </p>
            )}
            <p className="text-sm">Then go to {contest.address}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
