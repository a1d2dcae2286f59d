import { LogOut } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";

import { unseal } from "@/api/oidc/sealed";
import { capabilities, requireUser } from "@/app/lookups";
import { type PageProps, queryText } from "@/app/query";
import { ActionButton } from "@/components/ui/action-button";
import { PageHeading } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { leave } from "./actions";
import { OwnData } from "./own-data";
import { PasswordForm } from "./password";
import { ProviderPanel } from "./provider";
import { Sessions } from "./sessions";
import { Storage } from "./storage";
import { Tokens } from "./tokens";
import { canUsePassword } from "./ways-in";

export const metadata: Metadata = { title: "Account" };

export default async function AccountPage({ searchParams }: PageProps): Promise<ReactElement> {
  const user = await requireUser("/account");
  const query = await searchParams;
  const savedAt = queryText(query.saved);
  const problem = await unseal("problem", query.problem);
  const { signInProvider: provider } = await capabilities();
  return (
    <div className="space-y-8 pt-4">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <PageHeading eyebrow="Account" title={user.name}>
          <Link href={`/players/${user.id}`} className="link text-ink">
            Your bots and matches
          </Link>
        </PageHeading>
        <ActionButton action={leave} className="button">
          <LogOut size={17} /> Sign out
        </ActionButton>
      </div>
      {problem && <Notice tone="bad">{problem}</Notice>}
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[2fr_minmax(0,3fr)]">
        <div className="space-y-6">
          {provider && <ProviderPanel user={user} provider={provider} />}
          {(await canUsePassword(user)) && (
            <Panel key={savedAt} title="Password">
              <PasswordForm user={user} path="/account" isJustSaved={savedAt !== ""} />
            </Panel>
          )}
          <Storage />
          <OwnData user={user} />
        </div>
        <div className="space-y-6">
          <Sessions />
          <Tokens />
        </div>
      </div>
    </div>
  );
}
