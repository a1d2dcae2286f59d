import type { ReactElement } from "react";
import type { DiskUse } from "@/api/types";
import { formatNumber } from "@/components/format";
import { PlayerLink } from "@/components/player-link";
import { ActionForm } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { formatBytes, MAX_QUOTA_MEGABYTES, MB } from "@/runner/reading/limits";
import { setQuota } from "./actions";

export function Disk({ use }: { use: DiskUse }): ReactElement {
  const { databaseBytes, reusableBytes, buildBytes, backupBytes, freeBytes } = use;
  const { quotaMegabytes, players } = use;
  const figures = [
    ["Database", databaseBytes, `${formatBytes(reusableBytes)} of it is free to reuse`],
    ["Builds", buildBytes, "Unused ones go by themselves"],
    ["Backups", backupBytes, "Nothing deletes old ones"],
    ["Free room", freeBytes, "On the data folder's disk"],
  ] as const;
  return (
    <div className="space-y-6">
      <dl className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        {figures.map(([name, bytes, note]) => (
          <div key={name} className="tile p-4">
            <dt className="eyebrow">{name}</dt>
            <dd className="text-2xl font-extrabold tabular-nums sm:text-4xl">
              {bytes === null ? "…" : formatBytes(bytes)}
            </dd>
            <dd className="text-sm text-muted">{bytes === null ? "Not measured yet" : note}</dd>
          </div>
        ))}
      </dl>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
        <Panel title="Who stores most">
          {players.length === 0 && <p className="text-muted">No player has stored a source.</p>}
          <ol className="space-y-2">
            {players.map(({ player, bytes }) => (
              <li key={player.id} className="grid grid-cols-[3fr_2fr_6rem] items-center gap-3">
                <PlayerLink player={player} />
                <progress
                  aria-hidden="true"
                  value={bytes}
                  max={quotaMegabytes * MB}
                  className="progress"
                />
                <b className="text-right font-mono">{formatBytes(bytes)}</b>
              </li>
            ))}
          </ol>
        </Panel>
        <Panel title="Storage quota">
          <p className="text-muted">
            Each player may keep {formatBytes(quotaMegabytes * MB)} of sources. One who is over it
            loses no version, but must erase old sources before sending a new one.
          </p>
          <ActionForm action={setQuota} submit="Set quota">
            <Field
              label="Megabytes for each player"
              hint={`From 1 to ${formatNumber(MAX_QUOTA_MEGABYTES)}. It holds at once.`}
              name="megabytes"
              type="number"
              min={1}
              max={MAX_QUOTA_MEGABYTES}
              defaultValue={quotaMegabytes}
            />
          </ActionForm>
        </Panel>
      </div>
    </div>
  );
}
