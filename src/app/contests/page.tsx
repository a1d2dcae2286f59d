import { Plus } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { currentUser, isContest, requireAdmission } from "@/app/lookups";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeading, Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { ContestCards } from "./contest-cards";

export const metadata: Metadata = { title: "Contests" };

const PHASES = [
  ["running", "Running now"],
  ["upcoming", "Coming up"],
  ["over", "Past"],
] as const;

export default async function ContestsPage(): Promise<ReactElement> {
  await requireAdmission("/contests");
  const all = (await (await api()).contests.list()).filter(isContest);
  const archived = all.filter(({ contest }) => contest.isArchived);
  return (
    <div className="space-y-10 pt-4">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <PageHeading title="Contests">One game, a fresh ladder and a deadline.</PageHeading>
        {(await currentUser())?.isOrganiser && (
          <Link href="/contests/new" className="button button-primary">
            <Plus size={18} /> New contest
          </Link>
        )}
      </div>
      {all.length === 0 && (
        <EmptyState title="There is no contest yet">
          <p className="text-muted">Every game has a ladder that is always open.</p>
          <Link href="/#games" className="link">
            Pick a game
          </Link>
        </EmptyState>
      )}
      {PHASES.map(([phase, title]) => {
        const contests = all.filter(
          ({ contest }) => contest.phase === phase && !contest.isArchived,
        );
        return (
          contests.length > 0 && (
            <Section key={phase} title={title}>
              <ContestCards contests={contests} />
            </Section>
          )
        );
      })}
      {archived.length > 0 && (
        <details>
          <summary className="mb-4 font-bold">Archived ({archived.length})</summary>
          <ContestCards contests={archived} />
        </details>
      )}
    </div>
  );
}
