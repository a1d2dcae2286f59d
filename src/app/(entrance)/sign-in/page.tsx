import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { unseal } from "@/api/oidc/sealed";
import { capabilities, currentUser } from "@/app/lookups";
import { type PageProps, queryText } from "@/app/query";
import { localPath, withQuery } from "@/components/addresses";
import { ActionForm } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { PageHeading } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { signIn } from "../actions";
import { ProviderButton } from "../provider-button";

export const metadata: Metadata = { title: "Sign in" };

const DELETED = "Your account is deleted.";

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactElement> {
  const query = await searchParams;
  const next = queryText(query.next);
  if (await currentUser()) redirect(localPath(next));
  const { signInProvider: provider } = await capabilities();
  const problem = await unseal("problem", query.problem);
  return (
    <>
      <PageHeading title="Sign in" />
      {query.download && (
        <Notice tone="info">You are signed out. Sign in, and then download the file again.</Notice>
      )}
      {problem && <Notice tone="bad">{problem}</Notice>}
      {provider && query.deleted && <Notice tone="good">{DELETED}</Notice>}
      {provider && <ProviderButton provider={provider} next={next} />}
      {provider?.isOnlyWayIn ? (
        <details className="border-t-2 pt-4">
          <summary className="font-bold">Organisers: use a password</summary>
          <div className="pt-4">
            <PasswordSignIn next={next} />
          </div>
        </details>
      ) : (
        <>
          {provider && <h2 className="eyebrow border-t-2 pt-5">Or with a password</h2>}
          <PasswordSignIn next={next} news={!provider && query.deleted ? DELETED : undefined} />
          <p className="text-muted">
            New here?{" "}
            <Link href={withQuery("/register", { next })} className="link text-ink">
              Create an account
            </Link>
          </p>
        </>
      )}
    </>
  );
}

function PasswordSignIn({ next, news }: { next: string; news?: string }): ReactElement {
  return (
    <ActionForm action={signIn} submit="Sign in" news={news}>
      <input type="hidden" name="next" value={next} />
      <Field label="Name" name="name" autoComplete="username" autoCapitalize="off" />
      <Field label="Password" name="password" type="password" autoComplete="current-password" />
    </ActionForm>
  );
}
