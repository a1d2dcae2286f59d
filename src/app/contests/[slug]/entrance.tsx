"use client";

import { BookOpen, Code, ListOrdered, Play } from "lucide-react";
import type { ReactElement } from "react";
import type { User } from "@/api/types";
import type { Contest } from "@/app/lookups";
import { gamePath, withQuery } from "@/components/addresses";
import { Countdown } from "@/components/contest/countdown";
import { ClosedNotice, CurrentContest } from "@/components/contest/submission-window";
import { useCurrentLadder } from "@/components/contest/use-current-ladder";
import { Link } from "@/components/ui/link";
import { JoinForm } from "./join-form";

interface Props {
  ladder: Contest;
  user: User | null;
}

const WAYS = [
  ["", "Rules", BookOpen],
  ["/editor", "Editor", Code],
  ["/leaderboard", "Leaderboard", ListOrdered],
  ["/matches", "Matches", Play],
] as const;

export function Entrance({ ladder, user }: Props): ReactElement {
  const contest = useCurrentLadder(ladder).contest ?? ladder.contest;
  return (
    <section aria-label="Take part" className="tile space-y-4 p-5">
      <p className="text-3xl font-extrabold tracking-tight">
        <Countdown contest={contest} />
      </p>
      <CurrentContest value={contest}>
        <ClosedNotice />
      </CurrentContest>
      {contest.phase !== "over" && <NextStep ladder={{ ...ladder, contest }} user={user} />}
      <nav aria-label="This contest" className="grid grid-cols-2 gap-3 border-t-2 pt-4">
        {WAYS.map(([tab, label, Icon]) => (
          <Link key={tab} href={gamePath(ladder, tab)} className="button px-2">
            <Icon size={17} /> {label}
          </Link>
        ))}
      </nav>
    </section>
  );
}

function NextStep({ ladder, user }: Props): ReactElement {
  const { phase, isMember, needsCode, teamSize } = ladder.contest;
  if (!user) {
    return (
      <Link
        href={withQuery("/sign-in", { next: `/contests/${ladder.ladder}` })}
        className="button button-primary w-full"
      >
        Sign in to take part
      </Link>
    );
  }
  if (!isMember) return <JoinForm slug={ladder.ladder} needsCode={needsCode} />;
  if (phase === "upcoming") {
    return <p className="text-muted">You are in. Read the rules now, and submit once it starts.</p>;
  }
  return (
    <>
      <p className="text-muted">
        You are in. {teamSize > 1 ? "Your team's" : "Your"} last working bot before the deadline is
        the one that counts.{" "}
        {ladder.mine && (
          <Link href={`/submissions/${ladder.mine.latestId}`} className="link text-ink">
            See your latest
          </Link>
        )}
      </p>
      <Link
        href={gamePath(ladder, "/editor")}
        className="button button-primary min-h-12 w-full text-lg"
      >
        Write your bot
      </Link>
    </>
  );
}
