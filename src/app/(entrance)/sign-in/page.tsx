import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { currentUser } from "@/app/lookups";
import { type PageProps, queryText } from "@/app/query";
import { localPath, withQuery } from "@/components/addresses";
import { ActionForm } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { PageHeading } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { signIn } from "../actions";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactElement> {
  const query = await searchParams;
  const next = queryText(query.next);
  if (await currentUser()) redirect(localPath(next));
  return (
    <>
      <PageHeading title="Sign in" />
      {query.download && (
        <Notice tone="info">You are signed out. Sign in, and then download the file again.</Notice>
      )}
      <ActionForm
        action={signIn}
        submit="Sign in"
        news={query.deleted && "Your account is deleted."}
      >
        <input type="hidden" name="next" value={next} />
        <Field label="Name" name="name" autoComplete="username" autoCapitalize="off" />
        <Field label="Password" name="password" type="password" autoComplete="current-password" />
      </ActionForm>
      <p className="text-muted">
        New here?{" "}
        <Link href={withQuery("/register", { next })} className="link text-ink">
          Create an account
        </Link>
      </p>
    </>
  );
}
