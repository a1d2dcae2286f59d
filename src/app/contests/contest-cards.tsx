import type { ReactElement } from "react";
import type { Contest } from "@/app/lookups";
import { Countdown } from "@/components/contest/countdown";
import { countOf } from "@/components/format";
import { GameCover } from "@/components/game-cover";
import { Link } from "@/components/ui/link";
import { LocalTime } from "@/components/ui/local-time";
import { Tag } from "@/components/ui/tag";

export function ContestCards({ contests }: { contests: Contest[] }): ReactElement {
  return (
    <ul className="grid grid-cols-1 gap-5">
      {contests.map(({ ladder, game, name, cover, contest }) => (
        <li key={ladder}>
          <Link
            href={`/contests/${ladder}`}
            className="tile group flex flex-wrap items-center gap-x-5 gap-y-2 p-4"
          >
            <div className="w-36 shrink-0 overflow-hidden rounded-xl border-2 border-edge max-sm:hidden">
              <GameCover game={game} name={name} cover={cover} />
            </div>
            <div className="min-w-0 grow basis-56">
              <p className="eyebrow">{name} contest</p>
              <h3 className="text-2xl font-extrabold tracking-tight wrap-anywhere group-hover:text-accent">
                <bdi>{contest.name}</bdi>
              </h3>
              <p className="flex flex-wrap items-center gap-2 text-muted">
                {countOf(contest.members, "player")}
                {contest.teamSize > 1 && <Tag>Teams of up to {contest.teamSize}</Tag>}
                {contest.isPrivate && <Tag>Private</Tag>}
                {contest.isMember ? (
                  <Tag tone="good">You are in</Tag>
                ) : (
                  contest.needsCode && <Tag>Join by code</Tag>
                )}
              </p>
            </div>
            <p className="sm:text-right">
              <b className="block text-xl font-extrabold">
                <Countdown contest={contest} />
              </b>
              <span className="text-sm text-muted">
                <LocalTime
                  time={contest.phase === "upcoming" ? contest.startsAt : contest.endsAt}
                />
              </span>
            </p>
          </Link>
        </li>
      ))}
    </ul>
  );
}
