import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { capabilities, currentUser } from "@/app/lookups";
import { type PageProps, queryText } from "@/app/query";
import { localPath, withQuery } from "@/components/addresses";
import { ActionForm } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { PageHeading } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { becomeOrganiser, register } from "../actions";
import { ProviderButton } from "../provider-button";

export const metadata: Metadata = { title: "Register" };

const FIRST_SIGN_IN = "Your first sign-in makes your account. Its name is shown on leaderboards.";

export default async function RegisterPage({ searchParams }: PageProps): Promise<ReactElement> {
  const query = await searchParams;
  const organiser = queryText(query.organiser);
  const next = queryText(query.next);
  const user = await currentUser();
  if (user && !organiser) redirect(localPath(next));
  const token = <input type="hidden" name="organiser" value={organiser} />;

  if (user) {
    return (
      <>
        <PageHeading title="Run this site">
          This link makes {user.name} the organiser. It works once.
        </PageHeading>
        <ActionForm action={becomeOrganiser} submit="Make me the organiser">
          {token}
        </ActionForm>
      </>
    );
  }
  const { isRegistrationOpen, signInProvider: provider } = await capabilities();
  if (!organiser && !isRegistrationOpen) {
    return (
      <>
        <PageHeading title="Registration is closed" />
        <p className="text-muted">
          The organiser makes the accounts on this site.{" "}
          {provider
            ? `If your address is on their roster, sign in with ${provider.name}.`
            : "Ask them for a sign-in link."}
        </p>
        <Link href={withQuery("/sign-in", { next })} className="button button-primary">
          I have an account
        </Link>
      </>
    );
  }
  if (!organiser && provider?.isOnlyWayIn) {
    return (
      <>
        <PageHeading title="Join the ladder">{FIRST_SIGN_IN}</PageHeading>
        <ProviderButton provider={provider} next={next} />
      </>
    );
  }
  const afterSignIn = organiser ? withQuery("/register", { organiser }) : next;
  return (
    <>
      <PageHeading title="Join the ladder" />
      {organiser && (
        <Notice tone="info">This link makes your new account the organiser. It works once.</Notice>
      )}
      {provider && !organiser && (
        <>
          <p className="text-muted">{FIRST_SIGN_IN}</p>
          <ProviderButton provider={provider} next={next} />
          <h2 className="eyebrow border-t-2 pt-5">Or with a password</h2>
        </>
      )}
      <ActionForm action={register} submit="Create account">
        {token}
        <input type="hidden" name="next" value={next} />
        <Field
          label="Name"
          name="name"
          autoComplete="username"
          autoCapitalize="off"
          hint="Shown on leaderboards and in replays."
        />
        <Field
          label="Password"
          name="password"
          type="password"
          autoComplete="new-password"
          hint="At least 8 characters."
        />
      </ActionForm>
      <p className="text-muted">
        Have an account?{" "}
        <Link href={withQuery("/sign-in", { next: afterSignIn })} className="link text-ink">
          Sign in
        </Link>
      </p>
    </>
  );
}
