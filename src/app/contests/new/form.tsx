"use client";

import { type ReactElement, useState } from "react";
import type { CatalogueRow } from "@/api/types";
import { ActionForm } from "@/components/ui/action-form";
import { Checkbox, SelectField } from "@/components/ui/choices";
import { Field } from "@/components/ui/field";
import { TimeZoneName } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import { TimeField } from "@/components/ui/time-field";
import { at, isAbove, LEAGUE_NAMES, type League } from "@/engine";
import { createContest } from "../actions";
import { DescriptionField } from "../description-field";
import { AccessFields, TeamSizeField } from "../settings-fields";

export function NewContestForm({
  games,
  chosen,
}: {
  games: CatalogueRow[];
  chosen: string;
}): ReactElement {
  const [gameId, setGameId] = useState(chosen);
  const game = games.find(({ id }) => id === gameId) ?? at(games, 0);
  return (
    <ActionForm action={createContest} submit="Create contest">
      <Panel title="What">
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Name" name="name" maxLength={40} autoComplete="off" />
          <SelectField
            label="Game"
            name="game"
            value={game.id}
            onChange={({ target }) => setGameId(target.value)}
          >
            {games.map(({ id, name, isHidden }) => (
              <option key={id} value={id}>
                {isHidden ? `${name} (hidden)` : name}
              </option>
            ))}
          </SelectField>
          <TopLeague leagues={game.leagues} />
        </div>
        <DescriptionField />
      </Panel>
      <When leagues={game.leagues} />
      <Panel title="How">
        <AccessFields needsCode isPrivate={false} />
        {game.leagues.indexOf("bronze") > 0 && (
          <Checkbox label="Let players start in Bronze" name="allowsBronzeStart" defaultChecked>
            Once Bronze is open, a finished bot may skip the wood leagues.
          </Checkbox>
        )}
        <TeamSizeField />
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
  );
}

function TopLeague({ leagues }: { leagues: League[] }): ReactElement | null {
  const tops = leagues.filter((league) => !isAbove("bronze", league));
  if (tops.length < 2) return null;
  const usual = tops.findLast((league) => !isAbove(league, "silver"));
  return (
    <>
      <SelectField key={tops.join()} label="Top league" name="topLeague" defaultValue={usual}>
        {tops.map((league) => (
          <option key={league} value={league}>
            {LEAGUE_NAMES[league]}
          </option>
        ))}
      </SelectField>
      <p className="self-end text-sm text-muted">
        Every league below it has a gate, and marks are taken at those. Silver suits a class, and
        Legend a field of experts.
      </p>
    </>
  );
}

function When({ leagues }: { leagues: League[] }): ReactElement {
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
      <p hidden={leagues.length === 1} className="text-muted">
        To keep everyone together, open the leagues one by one. A league that you leave empty opens
        with the one below it. Leave empty any above your top league.
      </p>
      <div className="grid gap-4 md:grid-cols-3">
        {leagues.slice(1).map((league) => (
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
