import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { Pupil } from "@/api/types";
import type { PageProps } from "@/app/query";
import { withQuery } from "@/components/addresses";
import { MemberNames } from "@/components/member-names";
import { PlayerLink } from "@/components/player-link";
import { Ago } from "@/components/ui/ago";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { CodeBlock } from "@/components/ui/code-block";
import { EmptyState } from "@/components/ui/empty-state";
import { LeagueName } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { Tag, type TagTone } from "@/components/ui/tag";
import { managedContest } from "../managed";

/** Those who most need a visit come first. */
const STATES: { state: Pupil["state"]; label: string; tone: TagTone }[] = [
  { state: "not-building", label: "Not building", tone: "bad" },
  { state: "faulting", label: "Faulting", tone: "bad" },
  { state: "never-submitted", label: "Never submitted", tone: "sun" },
  { state: "in-queue", label: "Being played", tone: "plain" },
  { state: "suspended", label: "Not playing", tone: "plain" },
  { state: "fine", label: "Fine", tone: "good" },
];

export default async function ProgressPage(props: PageProps<"slug">): Promise<ReactElement> {
  const { ladder } = await managedContest(props);
  const pupils = await (await api()).contests.progress({ ladder });
  const groups = STATES.map((look) => ({
    ...look,
    members: pupils.filter(({ state }) => state === look.state),
  }));
  const wanted = (await props.searchParams).state;
  const chosen = groups.find(({ state }) => state === wanted);
  const path = `/contests/${ladder}/manage/progress`;
  const rows = (chosen ? [chosen] : groups).flatMap(({ members, label, tone }) =>
    members.map((pupil) => (
      <Row key={pupil.player.id} pupil={pupil} tag={<Tag tone={tone}>{label}</Tag>} />
    )),
  );
  return (
    <>
      <AutoRefresh seconds={10} />
      <nav aria-label="Show" className="flex flex-wrap gap-2">
        <Link href={path} aria-current={!chosen || undefined} className="chip">
          Everyone · {pupils.length}
        </Link>
        {groups.map(({ state, label, members }) => (
          <Link
            key={state}
            href={withQuery(path, { state })}
            aria-current={state === chosen?.state || undefined}
            className="chip"
          >
            {label} · {members.length}
          </Link>
        ))}
      </nav>
      {rows.length === 0 ? (
        <EmptyState title={pupils.length === 0 ? "Nobody has joined yet" : "Nobody, right now"} />
      ) : (
        <ul aria-label="Players" className="panel divide-y-2">
          {rows}
        </ul>
      )}
    </>
  );
}

function Row({ pupil, tag }: { pupil: Pupil; tag: ReactElement }): ReactElement {
  const { player, reference, league, latest, why } = pupil;
  return (
    <li className="space-y-2 px-4 py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <PlayerLink player={player} />
        {tag}
        <span className="grow text-sm text-muted wrap-anywhere">{reference}</span>
        {latest && (
          <Link href={`/submissions/${latest.id}`} className="link text-sm">
            Version {latest.version}, <Ago time={latest.createdAt} />
          </Link>
        )}
        {league && <LeagueName league={league} />}
      </div>
      <MemberNames team={player} members={pupil.members} />
      {why && <CodeBlock isCompact label={`Why ${player.name} is stuck`} text={why} />}
    </li>
  );
}
