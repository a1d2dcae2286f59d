import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { isRefused, requireUser } from "@/app/lookups";
import type { PageProps } from "@/app/query";
import { PageHeading } from "@/components/ui/headings";
import { JoinForm } from "../join-form";

export const metadata: Metadata = { title: "A private contest" };

/** All that a player sees of a private contest until they are in it. */
export default async function JoinPage({ params }: PageProps<"slug">): Promise<ReactElement> {
  const { slug } = await params;
  await requireUser(`/contests/${slug}`);
  const isShut = await (await api()).contests.get({ ladder: slug }).then(
    () => false,
    (error: unknown) => isRefused(error, "FORBIDDEN"),
  );
  if (!isShut) redirect(`/contests/${slug}`);
  return (
    <div className="mx-auto max-w-md space-y-6 pt-8">
      <PageHeading title="A private contest">
        Only its members can see it. Type its code, or ask its organiser to put you on the roster.
      </PageHeading>
      <div className="tile p-5">
        <JoinForm slug={slug} needsCode />
      </div>
    </div>
  );
}
