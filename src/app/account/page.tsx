import { LogOut } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import type { User } from "@/api/types";
import { requireUser } from "@/app/lookups";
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
  const user = await requireUser("/account");
  const savedAt = queryText((await searchParams).saved);
  return (
    <div className="space-y-8 pt-4">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <PageHeading eyebrow="Account" title={user.name}>
          <Link href={`/players/${user.id}`} className="link text-ink">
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
          <Password key={savedAt} user={user} isSaved={savedAt !== ""} />
          <OwnData user={user} />
        </div>
        <Tokens />
      </div>
    </div>
  );
}

function Password({ user, isSaved }: { user: User; isSaved: boolean }): ReactElement {
  const { hasPassword, name } = user;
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
