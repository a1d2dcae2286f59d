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
import { LEAGUE_NAMES, LEAGUES } from "@/engine";
import { GAMES } from "@/games";
import { createContest } from "../actions";
import { DescriptionField } from "../description-field";

export const metadata: Metadata = { title: "New contest" };

const TOP_LEAGUES = LEAGUES.slice(LEAGUES.indexOf("bronze"));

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
            <SelectField label="Top league" name="topLeague" defaultValue="silver">
              {TOP_LEAGUES.map((league) => (
                <option key={league} value={league}>
                  {LEAGUE_NAMES[league]}
                </option>
              ))}
            </SelectField>
            <p className="self-end text-sm text-muted">
              Every league below it has a gate, and marks are taken at those. Silver suits a class,
              and Legend a field of experts.
            </p>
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
        with the one below it. Leave empty any above your top league.
      </p>
      <div className="grid gap-4 md:grid-cols-3">
        {LEAGUES.slice(1).map((league) => (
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
