import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { requireOrganiser } from "@/app/lookups";
import { type PageProps, queryText } from "@/app/query";
import { PageHeading } from "@/components/ui/headings";
import { NewContestForm } from "./form";

export const metadata: Metadata = { title: "New contest" };

export default async function NewContestPage({ searchParams }: PageProps): Promise<ReactElement> {
  await requireOrganiser("/contests/new");
  const games = await (await api()).console.games();
  const shownFirst = games.toSorted((a, b) => Number(a.isHidden) - Number(b.isHidden));
  return (
    <div className="mx-auto max-w-3xl space-y-6 pt-4">
      <PageHeading eyebrow="Organiser" title="New contest">
        It gets a ladder of its own. Afterwards you can change its name, privacy, team size and
        deadline, and open leagues early; the rest is fixed.
      </PageHeading>
      <NewContestForm games={shownFirst} chosen={queryText((await searchParams).game)} />
    </div>
  );
}
