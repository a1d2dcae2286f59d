import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { setPaused } from "@/app/_organising/actions";
import { requireOrganiser } from "@/app/lookups";
import { ActionForm } from "@/components/ui/action-form";
import { Link } from "@/components/ui/link";
import { Tag } from "@/components/ui/tag";

export const metadata: Metadata = { title: "Ladders" };

export default async function LaddersPage(): Promise<ReactElement> {
  await requireOrganiser("/organiser/ladders");
  const ladders = (await (await api()).console.ladders()).filter(({ isArchived }) => !isArchived);
  return (
    <>
      <p className="text-muted">
        Open a ladder to add a league or start a tournament. Pause the others during a contest, and
        it has the workers to itself.
      </p>
      <ul aria-label="Ladders" className="panel divide-y-2">
        {ladders.map(({ ladder, game, gameName, contest, isPaused }) => (
          <li key={ladder} className="flex items-center gap-3 px-4 py-3">
            <div className="min-w-0 grow">
              <Link
                href={contest ? `/contests/${ladder}/manage` : `/organiser/ladders/${game}`}
                className="link text-lg wrap-anywhere"
              >
                <bdi>{contest ?? gameName}</bdi>
              </Link>
              <p className="text-sm text-muted">
                {contest ? `${gameName} contest` : "Open ladder"}
              </p>
            </div>
            {isPaused && <Tag tone="sun">Paused</Tag>}
            <ActionForm
              action={setPaused.bind(null, ladder, !isPaused)}
              submit={isPaused ? "Resume" : "Pause"}
              subject={contest ?? gameName}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
