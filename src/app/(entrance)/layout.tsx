import type { ReactElement, ReactNode } from "react";
import { LeagueBadge } from "@/components/ui/league-badge";
import { LEAGUES } from "@/engine";

export default function EntranceLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="tile mx-auto mt-4 max-w-md overflow-hidden sm:mt-10">
      <div className="flex items-end justify-center gap-2 border-b-2 border-edge bg-sun-soft px-4 pt-5 pb-4">
        {LEAGUES.map((league, index) => (
          <LeagueBadge key={league} league={league} size={28 + index * 5} />
        ))}
      </div>
      <div className="space-y-5 p-6 sm:p-8">{children}</div>
    </div>
  );
}
