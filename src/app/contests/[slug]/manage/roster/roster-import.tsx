"use client";

import { useRouter } from "next/navigation";
import { type ChangeEvent, type ReactElement, type SubmitEvent, useState } from "react";
import { client } from "@/api/client";
import type { Enrolment, PreviewRow } from "@/api/types";
import { toBase64 } from "@/components/base64";
import { countOf } from "@/components/format";
import { Checkbox } from "@/components/ui/choices";
import { CodeBlock } from "@/components/ui/code-block";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { useRequest } from "@/components/use-request";
import { LocalAddressWarning } from "../local-address";
import { Preview } from "./preview";
import { SignInSlips } from "./sign-in-slips";

/** The server takes 1 MB. It is sent a little more than that, so that it can say so. */
const MOST_BYTES_SENT = 2 ** 20 + 1;

const EXAMPLE = "Name,Student number\nAda Lovelace,1815\nÉmilie du Châtelet,1706";

interface Props {
  ladder: string;
  contestName: string;
  origin: string;
  /** How many members have never signed in. */
  neverSignedIn: number;
}

export function RosterImport({ ladder, contestName, origin, neverSignedIn }: Props): ReactElement {
  const router = useRouter();
  const [roster, setRoster] = useState<{
    fileName: string;
    base64: string;
    rows: PreviewRow[];
  } | null>(null);
  const [siteUrl, setSiteUrl] = useState(origin);
  const [enrolment, setEnrolment] = useState<Enrolment | null>(null);
  const { isPending, problem, send } = useRequest();

  function preview({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (!file) return;
    // Or choosing the same file again, once it is mended, would be no change.
    target.value = "";
    setRoster(null);
    send(async () => {
      const base64 = await toBase64(new File([file.slice(0, MOST_BYTES_SENT)], file.name));
      const rows = await client.contests.previewRoster.mutate({ ladder, base64 });
      setRoster({ fileName: file.name, base64, rows });
    });
  }

  function issue(event: SubmitEvent, request: () => Promise<Enrolment>): void {
    event.preventDefault();
    send(async () => {
      setEnrolment(await request());
      setRoster(null);
      router.refresh();
    });
  }

  function enrol(event: SubmitEvent<HTMLFormElement>, base64: string): void {
    const isConfirmed = new FormData(event.currentTarget).has("isConfirmed");
    issue(event, () =>
      client.contests.importRoster.mutate({ ladder, base64, siteUrl, isConfirmed }),
    );
  }

  function reissue(event: SubmitEvent): void {
    issue(event, () => client.contests.reissueLinks.mutate({ ladder, siteUrl }));
  }

  const addressField = (
    <>
      <Field
        label="The site's address, for the links"
        type="url"
        maxLength={200}
        value={siteUrl}
        onChange={(event) => setSiteUrl(event.target.value)}
      />
      <LocalAddressWarning address={siteUrl} />
    </>
  );

  if (enrolment) {
    const address = new URL(`/contests/${ladder}`, siteUrl).href;
    return <SignInSlips enrolment={enrolment} contest={{ name: contestName, address }} />;
  }
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[2fr_minmax(0,3fr)]">
      <Panel title="Import a roster">
        <p className="text-muted">
          Save your class list from any spreadsheet as CSV. Each player gets an account, a place in
          this contest and a link that signs them in. Names are public; a student number or e-mail
          address is shown only to organisers.
        </p>
        <CodeBlock label="An example" text={EXAMPLE} />
        <label className="button has-focus-visible:outline-3 has-focus-visible:outline-offset-2 has-focus-visible:outline-accent">
          Choose a CSV file
          <input
            type="file"
            accept=".csv,.tsv,.txt,text/*"
            onChange={preview}
            className="sr-only"
          />
        </label>
        <p role="status" className="text-sm text-muted">
          {isPending ? "Working…" : "You see a preview before anything changes."}
        </p>
        {problem && !roster && <Notice tone="bad">{problem.message}</Notice>}
      </Panel>
      {roster && (
        <Panel title="Preview">
          <Preview {...roster} />
          <form onSubmit={(event) => enrol(event, roster.base64)} className="space-y-4">
            {addressField}
            {roster.rows.some(({ isDoubtful }) => isDoubtful) && (
              <Checkbox label="These are the right people" name="isConfirmed" required>
                Accounts that have another reference take the one in the file, and those who join a
                team can read its code.
              </Checkbox>
            )}
            {problem && <Notice tone="bad">{problem.message}</Notice>}
            <p className="text-muted">
              An import can't be undone, though an entry can be withdrawn.
            </p>
            <button type="submit" disabled={isPending} className="button button-primary">
              Enrol {countOf(roster.rows.length, "player")}
            </button>
          </form>
        </Panel>
      )}
      {!roster && neverSignedIn > 0 && (
        <Panel title="Sign-in links">
          <p className="text-muted">
            {countOf(neverSignedIn, "player has", "players have")} never signed in. If their links
            are lost or out of date, issue new ones.{" "}
            <b className="text-ink">The old ones then stop working.</b>
          </p>
          <form onSubmit={reissue} className="space-y-4">
            {addressField}
            <button type="submit" disabled={isPending} className="button button-primary">
              Issue {countOf(neverSignedIn, "new link")}
            </button>
          </form>
        </Panel>
      )}
    </div>
  );
}
