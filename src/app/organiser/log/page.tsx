import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { ActionList } from "@/app/_organising/action-list";
import { requireOrganiser } from "@/app/lookups";
import { type PageProps, queryNumber } from "@/app/query";
import { withQuery } from "@/components/addresses";
import { EmptyState } from "@/components/ui/empty-state";

import { Pager } from "@/components/ui/pager";

export const metadata: Metadata = { title: "Log" };

const PATH = "/organiser/log";

export default async function LogPage({ searchParams }: PageProps): Promise<ReactElement> {
  await requireOrganiser(PATH);
  const before = queryNumber((await searchParams).before);
  const actions = await (await api()).console.actions({ before });
  // Nothing is ever taken out of the log, so its first entry is number 1.
  const oldest = actions.at(-1)?.id ?? 1;
  return (
    <>
      {actions.length === 0 ? (
        <EmptyState title="Nothing is logged">
          <p className="text-muted">Whatever an organiser changes is written here.</p>
        </EmptyState>
      ) : (
        <ActionList actions={actions} />
      )}
      <Pager
        back={{ label: "Newest", href: before ? PATH : null }}
        on={{ label: "Older", href: oldest > 1 ? withQuery(PATH, { before: oldest }) : null }}
      />
    </>
  );
}
