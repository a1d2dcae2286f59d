import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { LadderOverview, TournamentSummary } from "@/api/types";
import { TournamentList } from "@/components/contest/tournament-list";
import { ActionForm } from "@/components/ui/action-form";
import { Checkbox, SelectField } from "@/components/ui/choices";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { createTournament, stopTournament } from "./actions";

export async function TournamentPanels({
  ladder: { ladder, name, seats },
}: {
  ladder: LadderOverview;
}): Promise<ReactElement> {
  const tournaments = await (await api()).tournaments.list({ ladder });
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
      {seats.includes(2) ? (
        <NewTournament ladder={ladder} />
      ) : (
        <Notice tone="info">A tournament needs matches of two seats, and {name} has none.</Notice>
      )}
      {tournaments.length === 0 ? (
        <EmptyState title="No tournament yet" />
      ) : (
        <TournamentList tournaments={tournaments} controls={stopButton} />
      )}
    </div>
  );
}

function stopButton({ id, name, isOver }: TournamentSummary): ReactElement | null {
  if (isOver) return null;
  return (
    <ActionForm
      action={stopTournament.bind(null, id)}
      submit="Stop"
      subject={name}
      warning={`“${name}” ends where it stands, and its unplayed matches are cancelled. It can't be resumed.`}
    />
  );
}

function NewTournament({ ladder }: { ladder: string }): ReactElement {
  return (
    <Panel title="New tournament">
      <p className="text-muted">
        The best bots on the ladder now play each other, by the rules of the top seed's league. It
        changes no rating and no place.
      </p>
      <ActionForm action={createTournament.bind(null, ladder)} submit="Start the tournament">
        <Field label="Name" name="name" maxLength={40} autoComplete="off" />
        <SelectField label="Format" name="format">
          <option value="knockout">Knockout: lose once and you are out</option>
          <option value="swiss">Swiss: a few rounds between equals</option>
          <option value="round-robin">Round-robin: everyone meets everyone</option>
        </SelectField>
        <div className="grid gap-4 sm:grid-cols-3">
          <Field
            label="Bots"
            name="entrants"
            type="number"
            min={2}
            max={512}
            defaultValue={16}
            hint="At most this many, from the top."
          />
          <Field
            label="Best of"
            name="bestOf"
            type="number"
            min={2}
            max={100}
            step={2}
            defaultValue={4}
            hint="Matches a pairing: an even number."
          />
          <Field
            label="Swiss rounds"
            name="rounds"
            type="number"
            min={1}
            max={30}
            required={false}
            hint="Empty for as many as a knockout."
          />
        </div>
        <Checkbox label="Include house bots" name="includesHouseBots">
          They fill a small field.
        </Checkbox>
      </ActionForm>
    </Panel>
  );
}
