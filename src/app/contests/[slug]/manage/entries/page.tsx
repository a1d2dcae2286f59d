import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { EntryRow, EntryStatus } from "@/api/types";
import type { PageProps } from "@/app/query";
import { PlayerLink } from "@/components/player-link";
import { ActionForm } from "@/components/ui/action-form";
import { SelectField } from "@/components/ui/choices";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { TableFrame } from "@/components/ui/table-frame";
import { Tag, type TagTone } from "@/components/ui/tag";
import { moveToTeam, setEntryStatus } from "../actions";
import { managedContest } from "../managed";

const STATUSES: Record<EntryStatus, { label: string; tone: TagTone; effect: string }> = {
  withdrawn: { label: "Withdrawn", tone: "sun", effect: "does not play" },
  disqualified: { label: "Disqualified", tone: "bad", effect: "does not play, and is named" },
  "out-of-competition": {
    label: "Out of competition",
    tone: "plain",
    effect: "plays, with no place",
  },
  competing: { label: "Competing", tone: "good", effect: "has a place and a mark" },
};

export default async function EntriesPage(props: PageProps<"slug">): Promise<ReactElement> {
  const { ladder, contest } = await managedContest(props);
  const hasTeams = contest.teamSize > 1;
  const entries = await (await api()).contests.entries({ ladder });
  if (entries.length === 0) return <EmptyState title="Nobody has joined yet" />;
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[2fr_minmax(0,3fr)]">
      <div className="space-y-6">
        <StatusForm ladder={ladder} entries={entries} />
        {hasTeams && contest.phase !== "over" && <MoveForm ladder={ladder} entries={entries} />}
      </div>
      <TableFrame label="Entries">
        <table className="rows whitespace-nowrap">
          <thead>
            <tr>
              <th>Player</th>
              {hasTeams && <th>Team</th>}
              <th>Entry</th>
              <th>Reference</th>
            </tr>
          </thead>
          <tbody>
            {entries
              .filter(isPerson)
              .map(({ player, team, reference, status, account, awaitsFirstSignIn }) => (
                <tr key={player.id}>
                  <th scope="row" className="space-x-2">
                    <PlayerLink player={player} />
                    {account === "disabled" && <Tag tone="bad">Disabled</Tag>}
                    {awaitsFirstSignIn && <Tag>Never signed in</Tag>}
                  </th>
                  {hasTeams && <td>{team && <PlayerLink player={team} />}</td>}
                  <td>
                    <Tag tone={STATUSES[status].tone}>{STATUSES[status].label}</Tag>
                  </td>
                  <td className="text-sm text-muted">{reference}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </TableFrame>
    </div>
  );
}

function isPerson({ members }: EntryRow): boolean {
  return members === null;
}

/** Teams come after the people. */
function EntrySelect({ label, entries }: { label: string; entries: EntryRow[] }): ReactElement {
  return (
    <SelectField label={label} name="playerId" defaultValue="">
      <option value="">Choose…</option>
      {entries
        .toSorted((a, b) => Number(isPerson(b)) - Number(isPerson(a)))
        .map((entry) => (
          <option key={entry.player.id} value={entry.player.id}>
            {isPerson(entry) ? entry.player.name : `All of the team ${entry.player.name}`}
          </option>
        ))}
    </SelectField>
  );
}

function MoveForm({ ladder, entries }: { ladder: string; entries: EntryRow[] }): ReactElement {
  return (
    <Panel title="Change a team">
      <p className="text-muted">
        Versions stay with the team that sent them, and a team that is left empty goes off the
        board.
      </p>
      <ActionForm
        action={moveToTeam.bind(null, ladder)}
        submit="Move"
        warning="They can read all the code of their new team at once. If they were alone, their own bots leave the board until they are alone again."
      >
        <EntrySelect label="Move" entries={entries.filter(isPerson)} />
        <Field
          label="To the team"
          name="team"
          maxLength={40}
          required={false}
          autoComplete="off"
          hint="A team's name, old or new. Leave it empty for them to go on alone."
        />
      </ActionForm>
    </Panel>
  );
}

function StatusForm({ ladder, entries }: { ladder: string; entries: EntryRow[] }): ReactElement {
  return (
    <Panel title="Change an entry">
      <p className="text-muted">
        Only a competing entry has a place. Organisers start out of competition. Once the contest
        has ended, a change here is a correction of its results.
      </p>
      <ActionForm
        action={setEntryStatus.bind(null, ladder)}
        submit="Change the entry"
        warning={
          "The standings and exports change at once, and the log says why. " +
          "You can change the entry back, but what it forfeits meanwhile " +
          "in a final or a tournament stays lost."
        }
      >
        <EntrySelect label="Player" entries={entries} />
        <SelectField label="Becomes" name="status">
          {Object.entries(STATUSES).map(([status, { label, effect }]) => (
            <option key={status} value={status}>
              {label}: {effect}
            </option>
          ))}
        </SelectField>
        <Field
          label="Reason"
          name="reason"
          maxLength={200}
          required={false}
          autoComplete="off"
          hint="Only organisers see it. A disqualification needs one."
        />
      </ActionForm>
    </Panel>
  );
}
