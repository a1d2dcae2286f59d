import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import type { PageProps } from "@/app/query";
import { Countdown } from "@/components/contest/countdown";
import { LadderNotices } from "@/components/contest/ladder-notices";
import { countOf } from "@/components/format";
import { PageHeading } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { NavLink } from "@/components/ui/nav-link";
import { managedContest } from "./managed";

export const metadata: Metadata = { title: "Manage the contest" };

const TABS = [
  ["", "Controls"],
  ["/announcements", "Announcements"],
  ["/roster", "Roster"],
  ["/entries", "Entries"],
  ["/progress", "Who is stuck"],
  ["/tournaments", "Tournaments"],
  ["/copies", "Copy check"],
  ["/results", "Final and marks"],
] as const;

export default async function ManageLayout(
  props: Pick<PageProps<"slug">, "params"> & { children: ReactNode },
): Promise<ReactElement> {
  const ladder = await managedContest(props);
  const { contest } = ladder;
  const path = `/contests/${ladder.ladder}`;
  return (
    <div className="space-y-6 pt-4">
      <div className="space-y-6 print:hidden">
        <PageHeading eyebrow={`Organiser · ${ladder.name}`} title={<bdi>{contest.name}</bdi>}>
          <b className="text-ink">
            <Countdown contest={contest} />
          </b>
          <span>{countOf(contest.members, "player")}</span>
          <Link href={path} className="link text-ink">
            The contest's page
          </Link>
        </PageHeading>
        <nav aria-label="Manage" className="flex flex-wrap border-b-2">
          {TABS.map(([tab, label]) => (
            <NavLink key={tab} href={`${path}/manage${tab}`}>
              {label}
            </NavLink>
          ))}
        </nav>
        <LadderNotices ladder={ladder} />
      </div>
      {props.children}
    </div>
  );
}
