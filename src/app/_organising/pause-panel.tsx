import type { ReactElement } from "react";
import type { LadderOverview } from "@/api/types";
import { ActionForm } from "@/components/ui/action-form";
import { Panel } from "@/components/ui/panel";
import { setPaused } from "./actions";

export function PausePanel({
  ladder: { ladder, isPaused, contest },
}: {
  ladder: LadderOverview;
}): ReactElement {
  return (
    <Panel title="Pause">
      <p className="text-muted">
        A paused ladder accepts bots, and plays nothing until you resume it.
        {contest && " The deadline does not move."}
      </p>
      <ActionForm
        action={setPaused.bind(null, ladder, !isPaused)}
        submit={isPaused ? "Resume the matches" : "Pause the matches"}
      />
    </Panel>
  );
}
