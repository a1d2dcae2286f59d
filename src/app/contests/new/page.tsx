import type { Metadata } from "next";
import type { ReactElement } from "react";
import { requireOrganiser } from "@/app/lookups";
import { ActionForm } from "@/components/ui/action-form";
import { Checkbox, SelectField } from "@/components/ui/choices";
import { Field } from "@/components/ui/field";
import { PageHeading } from "@/components/ui/headings";
import { TimeZoneName } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import { TimeField } from "@/components/ui/time-field";
import { LEAGUE_NAMES } from "@/engine";
import { GAMES } from "@/games";
import { createContest } from "../actions";
import { DescriptionField } from "../description-field";

export const metadata: Metadata = { title: "New contest" };

const SCHEDULED_LEAGUES = ["wood-1", "bronze", "silver"] as const;

export default async function NewContestPage(): Promise<ReactElement> {
  await requireOrganiser("/contests/new");
  return (
    <div className="mx-auto max-w-3xl space-y-6 pt-4">
      <PageHeading eyebrow="Organiser" title="New contest">
        It gets a ladder of its own. Afterwards you can rename it, move its deadline and open
        leagues early; the rest is fixed.
      </PageHeading>
      <ActionForm action={createContest} submit="Create contest">
        <Panel title="What">
          <div className="grid gap-4 sm:grid-cols-2">
            <Field label="Name" name="name" maxLength={40} autoComplete="off" />
            <SelectField label="Game" name="game">
              {GAMES.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
          </div>
          <DescriptionField />
        </Panel>
        <When />
        <Panel title="How">
          <Checkbox label="Ask for a join code" name="needsCode" defaultChecked>
            Only players with the code, or on your roster, can submit. Anyone can watch.
          </Checkbox>
          <Checkbox label="Let players start in Bronze" name="allowsBronzeStart" defaultChecked>
            Once Bronze is open, a finished bot may skip the wood leagues.
          </Checkbox>
          <Field
            label="Ranking matches for each bot"
            name="rankingMatches"
            type="number"
            min={2}
            max={500}
            defaultValue={60}
            hint="More give a truer board, and fewer a shorter wait. For a large class on one laptop, try 20."
          />
        </Panel>
      </ActionForm>
    </div>
  );
}

function When(): ReactElement {
  return (
    <Panel title="When">
      <p className="text-muted">
        Give times on your own clock (<TimeZoneName />
        ). Each player sees them on theirs.
      </p>
      <div className="grid gap-4 sm:grid-cols-2">
        <TimeField label="Start" name="startsAt" initial={new Date().toISOString()} />
        <TimeField label="Deadline" name="endsAt" />
      </div>
      <p className="text-muted">
        To keep everyone together, open the leagues one by one. A league that you leave empty opens
        with the one below it.
      </p>
      <div className="grid gap-4 md:grid-cols-3">
        {SCHEDULED_LEAGUES.map((league) => (
          <TimeField
            key={league}
            label={`${LEAGUE_NAMES[league]} opens`}
            name={league}
            isOptional
          />
        ))}
      </div>
    </Panel>
  );
}
