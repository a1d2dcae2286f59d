import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { PublicPlayer, StorageUse } from "@/api/types";
import { gameName } from "@/app/lookups";
import { countOf } from "@/components/format";
import { versionTitle } from "@/components/label/wording";
import { ActionForm } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { formatBytes, MAX_VERSIONS_SPARED } from "@/runner/reading/limits";
import { eraseOldSources, eraseSource } from "./actions";

const WHAT_STAYS = "Ratings, results and replays stay. This can't be undone.";

export async function Storage(): Promise<ReactElement> {
  const { teams, ...own } = await (await api()).accounts.storage();
  return (
    <div id="storage" className="scroll-mt-4 space-y-6">
      <Quota use={own} />
      {teams.map(
        ({ team, ...use }) => use.usedBytes > 0 && <Quota key={team.id} use={use} team={team} />,
      )}
    </div>
  );
}

function Quota({ use, team }: { use: StorageUse; team?: PublicPlayer }): ReactElement {
  const { usedBytes, quotaBytes, draftBytes, erasableBytes, erasable } = use;
  return (
    <Panel title={team ? `Storage of the team ${team.name}` : "Storage"}>
      <p>
        Your sources take <b>{formatBytes(usedBytes)}</b> of your {formatBytes(quotaBytes)}.
      </p>
      <progress aria-hidden="true" value={usedBytes} max={quotaBytes} className="progress" />
      <p className="text-muted">
        A source counts once, however often you submit it.{" "}
        {draftBytes > 0 &&
          `Test drafts take ${formatBytes(draftBytes)}, and the oldest go when room is needed. `}
        {erasableBytes > 0
          ? `You can free ${formatBytes(erasableBytes)} by erasing the sources of old versions.`
          : "You have no old version whose source can be erased now."}
      </p>
      {erasable.length > 0 && (
        <>
          <h3 className="eyebrow">The largest that you can erase</h3>
          <ul aria-label="Sources that you can erase" className="divide-y-2 border-y-2">
            {erasable.map((source) => (
              <ErasableSource key={source.submissionId} source={source} />
            ))}
          </ul>
        </>
      )}
      {/* It stays when nothing is left to erase, to say what it has just erased. */}
      {usedBytes > 0 && <OldSourcesForm teamId={team?.id} />}
    </Panel>
  );
}

async function ErasableSource({
  source,
}: {
  source: StorageUse["erasable"][number];
}): Promise<ReactElement> {
  const { submissionId, game, contest, versionCount, bytes } = source;
  const name = `${contest ?? (await gameName(game))} ${versionTitle(source)}`;
  const others =
    versionCount > 1 ? ` and ${countOf(versionCount - 1, "version")} with the same source` : "";
  return (
    <li className="flex flex-wrap items-center gap-3 py-3 [&>form:has(>[role])]:w-full">
      <p className="min-w-0 flex-1 wrap-anywhere">
        <Link href={`/submissions/${submissionId}`} className="link">
          {name}
        </Link>
        <span className="text-sm text-muted">{others}</span>
      </p>
      <span className="font-mono text-sm">{formatBytes(bytes)}</span>
      <ActionForm
        action={eraseSource.bind(null, submissionId)}
        submit="Erase"
        subject={name}
        warning={`${name}${others} can no longer be read, submitted again or played, and tests of that source go too. ${WHAT_STAYS}`}
      />
    </li>
  );
}

function OldSourcesForm({ teamId }: { teamId?: number }): ReactElement {
  const versions = teamId ? "The team's older versions" : "Your older versions, on every ladder,";
  return (
    <ActionForm
      action={eraseOldSources.bind(null, teamId)}
      submit="Erase older sources"
      warning={`${versions} can no longer be read, submitted again or played, and tests of their sources go too. ${WHAT_STAYS}`}
    >
      <Field
        label="Latest versions to keep on each ladder"
        hint="Your active bots, and any that a match or a contest needs, are always kept."
        name="keep"
        type="number"
        min={0}
        max={MAX_VERSIONS_SPARED}
        defaultValue={10}
      />
    </ActionForm>
  );
}
