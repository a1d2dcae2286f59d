import { Download, Printer } from "lucide-react";
import type { ReactElement } from "react";
import type { Enrolment } from "@/api/types";
import { countOf } from "@/components/format";
import { Notice } from "@/components/ui/notice";

interface Props {
  enrolment: Enrolment;
  contest: { name: string; address: string };
}

export function SignInSlips({ enrolment: { players, download }, contest }: Props): ReactElement {
  const hasLinks = players.some(({ signInLink }) => signInLink);
  return (
    <>
      <div className="space-y-4 print:hidden">
        <Notice tone="good">
          <p>
            <b>{countOf(players.length, "player is", "players are")} enrolled, with a slip each.</b>{" "}
            {hasLinks &&
              "Save or print the links now. Each works once, within 7 days. If they are lost, this tab issues new ones."}
          </p>
        </Notice>
        <p className="flex flex-wrap gap-3">
          <a
            href={`data:${download.mediaType};charset=utf-8,${encodeURIComponent(download.text)}`}
            download={download.fileName}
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
        {players.map(({ name, reference, signInLink }) => (
          <li
            key={name}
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
            <p className="text-sm">The contest is at {contest.address}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
