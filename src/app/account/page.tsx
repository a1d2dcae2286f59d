import { LogOut } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import type { Reader } from "@/api/types";
import { requireReader } from "@/app/lookups";
import { type PageProps, queryText } from "@/app/query";
import { ActionForm } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { PageHeading } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { changePassword, leave } from "./actions";
import { OwnData } from "./own-data";
import { Tokens } from "./tokens";

export const metadata: Metadata = { title: "Account" };

export default async function AccountPage({ searchParams }: PageProps): Promise<ReactElement> {
  const reader = await requireReader("/account");
  const savedAt = queryText((await searchParams).saved);
  return (
    <div className="space-y-8 pt-4">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <PageHeading eyebrow="Account" title={reader.name}>
          <Link href={`/players/${reader.id}`} className="link text-ink">
            Your bots and matches
          </Link>
        </PageHeading>
        <form action={leave}>
          <button type="submit" className="button">
            <LogOut size={17} /> Sign out
          </button>
        </form>
      </div>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[2fr_minmax(0,3fr)]">
        <div className="space-y-6">
          <Password key={savedAt} reader={reader} isSaved={savedAt !== ""} />
          <OwnData reader={reader} />
        </div>
        <Tokens />
      </div>
    </div>
  );
}

function Password({ reader, isSaved }: { reader: Reader; isSaved: boolean }): ReactElement {
  const { hasPassword, name } = reader;
  return (
    <section className="panel space-y-4 p-5">
      <h2 className="text-2xl font-extrabold tracking-tight">Password</h2>
      {isSaved && (
        <Notice tone="good">Your password is saved, and your other sessions have ended.</Notice>
      )}
      {!hasPassword && (
        <Notice tone="info">
          You came in by a link, which works only once. Set a password to sign in again.
        </Notice>
      )}
      <ActionForm action={changePassword} submit={hasPassword ? "Change password" : "Set password"}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={name} />
        {hasPassword && (
          <Field
            label="Current password"
            name="current"
            type="password"
            autoComplete="current-password"
          />
        )}
        <Field
          label="New password"
          name="next"
          type="password"
          autoComplete="new-password"
          hint="At least 8 characters. Saving it signs you out everywhere else."
        />
      </ActionForm>
    </section>
  );
}
