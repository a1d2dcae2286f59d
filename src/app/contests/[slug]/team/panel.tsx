import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { OwnTeam, PublicPlayer, Team } from "@/api/types";
import type { Contest } from "@/app/lookups";
import { MemberNames } from "@/components/member-names";
import { PlayerLink } from "@/components/player-link";
import { ActionForm } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { accept, decline, invite, leave, rename, withdraw } from "./actions";

const ROW = "flex flex-wrap items-center gap-x-3 gap-y-2 [&>form:has(>[role])]:w-full";

export async function TeamPanel({ ladder }: { ladder: Contest }): Promise<ReactElement> {
  const own = await (await api()).teams.mine({ ladder: ladder.ladder });
  const { team, formerTeams } = own;
  const { phase, teamSize } = ladder.contest;
  return (
    <Panel title="Your team">
      {team && (
        <p className="text-xl">
          <PlayerLink player={team} />
          <MemberNames team={team} members={team.members} />
        </p>
      )}
      <p className="text-muted">
        {phase === "over"
          ? "Teams were locked at the deadline."
          : `Play alone, or in a team of up to ${teamSize} that shares its versions and its place.`}
      </p>
      {phase !== "over" && <Changes ladder={ladder} own={own} />}
      {formerTeams.map((former) => (
        <p key={former.id} className="text-sm text-muted">
          You can still read the versions that <PlayerLink player={former} /> had when you left.
        </p>
      ))}
    </Panel>
  );
}

function Changes({ ladder, own }: { ladder: Contest; own: OwnTeam }): ReactElement {
  const { team, invitations, invited } = own;
  const slug = ladder.ladder;
  const size = team?.members.length ?? 1;
  return (
    <>
      {invitations.map((host) => (
        <Invitation
          key={host.id}
          slug={slug}
          host={host}
          losesBots={size === 1 && ladder.mine !== null}
        />
      ))}
      {invited.map((guest) => (
        <Guest key={guest.id} slug={slug} guest={guest} />
      ))}
      {size < ladder.contest.teamSize && (
        <ActionForm action={invite.bind(null, slug)} submit="Invite">
          <Field
            label="A player to invite"
            name="guest"
            maxLength={40}
            autoComplete="off"
            hint="They must have joined this contest. They answer on this page."
          />
        </ActionForm>
      )}
      <details>
        <summary className="font-bold">{size > 1 ? "Rename or leave" : "Name your team"}</summary>
        <div className="space-y-4 pt-3">
          <ActionForm action={rename.bind(null, slug)} submit="Save the name">
            <Field
              label="Team name"
              name="team"
              maxLength={40}
              autoComplete="off"
              defaultValue={team?.name}
            />
          </ActionForm>
          {size > 1 && (
            <ActionForm
              action={leave.bind(null, slug)}
              submit="Leave the team"
              subject={team?.name}
              warning={
                "The team keeps its versions and its place, and you go on alone, " +
                "with any bots that you had before it. You see nothing that it sends later."
              }
            />
          )}
        </div>
      </details>
    </>
  );
}

function Invitation({
  slug,
  host,
  losesBots,
}: {
  slug: string;
  host: Team;
  losesBots: boolean;
}): ReactElement {
  return (
    <div className={`${ROW} rounded-xl bg-sun-soft p-3`}>
      <p className="w-full wrap-anywhere">
        <bdi className="font-bold">{host.name}</bdi> invites you.
        <MemberNames team={host} members={host.members} />
      </p>
      <ActionForm
        action={accept.bind(null, slug, host.id)}
        submit="Accept"
        subject={host.name}
        warning={
          losesBots
            ? "Your own bots leave the board, and the team's bot counts for you. You can still read your versions, and they come back if you leave the team."
            : undefined
        }
      />
      <ActionForm action={decline.bind(null, slug, host.id)} submit="Decline" subject={host.name} />
    </div>
  );
}

function Guest({ slug, guest }: { slug: string; guest: PublicPlayer }): ReactElement {
  return (
    <div className={ROW}>
      <p className="min-w-0 flex-1 wrap-anywhere">
        <bdi className="font-bold">{guest.name}</bdi> is invited.
      </p>
      <ActionForm
        action={withdraw.bind(null, slug, guest.id)}
        submit="Withdraw"
        subject={guest.name}
      />
    </div>
  );
}
