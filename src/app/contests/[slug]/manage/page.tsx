import type { ReactElement } from "react";
import { api } from "@/api/server";
import { LeaguesPanel } from "@/app/_organising/leagues-panel";
import { PausePanel } from "@/app/_organising/pause-panel";
import { type Contest, originForPlayers } from "@/app/lookups";
import type { PageProps } from "@/app/query";
import { ActionForm } from "@/components/ui/action-form";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Field } from "@/components/ui/field";
import { LocalTime } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import { TimeField } from "@/components/ui/time-field";
import { DescriptionField } from "../../description-field";
import { AccessFields, TeamSizeField } from "../../settings-fields";
import { editContest, endNow, moveDeadline, setArchived, setFrozen } from "./actions";
import { Invitation } from "./invitation";
import { managedContest } from "./managed";

export default async function ControlsPage(props: PageProps<"slug">): Promise<ReactElement> {
  const ladder = await managedContest(props);
  const { contest } = ladder;
  return (
    <>
      <AutoRefresh seconds={10} />
      {contest.phase !== "over" && (
        <Invitation
          contest={contest}
          address={`${await originForPlayers()}/contests/${ladder.ladder}`}
        />
      )}
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
        <div className="space-y-6">
          <Deadline ladder={ladder} />
          <Freeze ladder={ladder} />
          {contest.phase === "over" && <Archive ladder={ladder} />}
        </div>
        <div className="space-y-6">
          <LeaguesPanel ladder={ladder} />
          <PausePanel ladder={ladder} />
          <Details ladder={ladder} />
        </div>
      </div>
    </>
  );
}

async function Deadline({
  ladder: { ladder, contest },
}: {
  ladder: Contest;
}): Promise<ReactElement> {
  const { contests } = await api();
  const isFixed =
    contest.phase === "over" &&
    ((await contests.results({ ladder })).final || (await contests.marks({ ladder })));
  return (
    <Panel title="Deadline">
      <p className="text-xl font-bold">
        <LocalTime time={contest.endsAt} />
      </p>
      <p className="text-muted">
        A bot that is accepted by then counts, however long the queue. The deadline can move, even
        after it has passed, until the final or the marking starts.
      </p>
      {!isFixed && (
        <ActionForm action={moveDeadline.bind(null, ladder)} submit="Move the deadline">
          <TimeField label="New deadline" name="endsAt" initial={contest.endsAt} />
        </ActionForm>
      )}
      {contest.phase !== "over" && (
        <div className="border-t-2 pt-4">
          <ActionForm
            action={endNow.bind(null, ladder)}
            submit="End now"
            subject={contest.name}
            warning={
              "No more bots are accepted, and leagues that have not opened stay closed. " +
              "Bots that are in the queue still count. " +
              "You can move the deadline again to reopen it."
            }
          />
        </div>
      )}
    </Panel>
  );
}

function Freeze({ ladder: { ladder, frozenAt } }: { ladder: Contest }): ReactElement {
  return (
    <Panel title="Freeze">
      <p className="text-muted">
        A freeze keeps the ending secret. The public board stands still, and later bots, promotions,
        matches and the final are hidden until you unfreeze it. You see everything, so don't project
        the board from your own account.
      </p>
      <ActionForm
        action={setFrozen.bind(null, ladder, !frozenAt)}
        submit={frozenAt ? "Unfreeze the board" : "Freeze the board"}
        warning={
          frozenAt
            ? "Everyone sees all that has happened since the freeze, the final's result too. Freezing again will not hide it."
            : undefined
        }
      />
    </Panel>
  );
}

function Details({ ladder: { ladder, contest } }: { ladder: Contest }): ReactElement {
  return (
    <Panel title="Settings">
      <ActionForm action={editContest.bind(null, ladder)} submit="Save">
        <Field
          label="Name"
          name="name"
          maxLength={40}
          autoComplete="off"
          defaultValue={contest.name}
          hint="The contest keeps its address."
        />
        <DescriptionField text={contest.description} />
        <AccessFields needsCode={contest.needsCode} isPrivate={contest.isPrivate} />
        {contest.teamSize > 1 && <TeamSizeField size={contest.teamSize} />}
      </ActionForm>
    </Panel>
  );
}

function Archive({ ladder: { ladder, contest } }: { ladder: Contest }): ReactElement {
  return (
    <Panel title="Archive">
      <p className="text-muted">
        An archived contest is folded away in the list of contests. Its pages, results and exports
        stay.
      </p>
      <ActionForm
        action={setArchived.bind(null, ladder, !contest.isArchived)}
        submit={contest.isArchived ? "Bring it back" : "Archive the contest"}
      />
    </Panel>
  );
}
