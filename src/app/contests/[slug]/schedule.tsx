import { Flag, Timer } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Contest } from "@/app/lookups";
import { LeagueOpening } from "@/components/contest/league-opening";
import { countOf } from "@/components/format";
import { LeagueName } from "@/components/ui/league-badge";
import { LocalTime, TimeZoneName } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";

export function Schedule({ ladder }: { ladder: Contest }): ReactElement {
  const { contest, leagues } = ladder;
  const whenOpen = (bots: number): string =>
    contest.phase === "upcoming" ? "From the start" : `Open · ${countOf(bots, "bot")}`;
  return (
    <Panel title="Schedule">
      <dl className="divide-y-2">
        <Moment
          what={
            <>
              <Flag size={22} /> Start
            </>
          }
        >
          <LocalTime time={contest.startsAt} />
        </Moment>
        {leagues.map(({ league, opensAt, bots }) => (
          <Moment key={league} what={<LeagueName league={league} />}>
            {opensAt ? <LeagueOpening ladder={ladder} opensAt={opensAt} /> : whenOpen(bots)}
          </Moment>
        ))}
        <Moment
          what={
            <>
              <Timer size={22} /> Deadline
            </>
          }
        >
          <LocalTime time={contest.endsAt} />
        </Moment>
      </dl>
      <p className="text-sm text-muted">
        Times are in <TimeZoneName />. A bot that beats its boss moves up as soon as the next league
        is open.
      </p>
    </Panel>
  );
}

function Moment({ what, children }: { what: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="flex items-center justify-between gap-3 py-2">
      <dt className="flex items-center gap-1.5 font-bold">{what}</dt>
      <dd className="text-right text-sm">{children}</dd>
    </div>
  );
}
