import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { requireOrganiser } from "@/app/lookups";
import { type PageProps, queryNumber } from "@/app/query";
import { withQuery } from "@/components/addresses";
import { PlayerLink } from "@/components/player-link";
import { EmptyState } from "@/components/ui/empty-state";
import { LocalTime } from "@/components/ui/local-time";
import { Pager } from "@/components/ui/pager";

export const metadata: Metadata = { title: "Log" };

const PATH = "/organiser/log";
const TIME_AT_THE_END = /(\d{4}-\d\d-\d\dT[\d:.]+Z)$/;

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
        <ol aria-label="Organisers' actions" className="panel divide-y-2">
          {actions.map(({ id, organiser, text, subject, at }) => {
            const [words, time] = text.split(TIME_AT_THE_END);
            return (
              <li
                key={id}
                className="flex flex-wrap items-baseline justify-between gap-x-4 px-4 py-2.5"
              >
                <p className="wrap-anywhere">
                  <PlayerLink player={organiser} /> {words} {time && <LocalTime time={time} />}
                  {subject && <PlayerLink player={subject} />}
                </p>
                <p className="text-sm text-muted">
                  <LocalTime time={at} />
                </p>
              </li>
            );
          })}
        </ol>
      )}
      <Pager
        back={{ label: "Newest", href: before ? PATH : null }}
        on={{ label: "Older", href: oldest > 1 ? withQuery(PATH, { before: oldest }) : null }}
      />
    </>
  );
}
