import type { ReactNode } from "react";
import { currentUser } from "@/app/lookups";
import { PageHeading } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { NavLink } from "@/components/ui/nav-link";

const TABS = [
  ["", "Queue"],
  ["/players", "Players"],
  ["/games", "Games"],
  ["/ladders", "Ladders"],
  ["/log", "Log"],
] as const;

/** Each page turns away those who are not organisers. */
export default async function ConsoleLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  if (!(await currentUser())?.isOrganiser) return children;
  return (
    <div className="space-y-8 pt-4">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <PageHeading eyebrow="Organiser" title="Console" />
        <Link href="/contests/new" className="button">
          New contest
        </Link>
      </div>
      <nav aria-label="Console" className="flex flex-wrap border-b-2">
        {TABS.map(([tab, label]) => (
          <NavLink key={tab} href={`/organiser${tab}`}>
            {label}
          </NavLink>
        ))}
      </nav>
      {children}
    </div>
  );
}
