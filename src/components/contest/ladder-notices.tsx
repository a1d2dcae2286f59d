import type { ReactElement } from "react";
import type { LadderOverview } from "@/api/types";
import { LocalTime } from "../ui/local-time";
import { Notice } from "../ui/notice";
import { Announcements } from "./announcements";

/** What its organisers have announced, and why a ladder may seem to stand still. */
export function LadderNotices({ ladder }: { ladder: LadderOverview }): ReactElement {
  const { frozenAt, isPaused, isHidden } = ladder;
  return (
    <>
      <Announcements ladder={ladder} />
      {frozenAt && (
        <Notice tone="info">
          <p>
            <b>The board is frozen</b> as it stood on <LocalTime time={frozenAt} />. Bots play on,
            and players see their own matches. Only organisers see the rest.
          </p>
        </Notice>
      )}
      {isHidden && (
        <Notice tone="info">
          <p>
            <b>This game is hidden.</b> Its open ladder takes bots only from organisers.
          </p>
        </Notice>
      )}
      {isPaused && (
        <Notice tone="info">
          <p>
            <b>This ladder is paused.</b> It accepts bots, and plays their matches once an organiser
            resumes it.
          </p>
        </Notice>
      )}
    </>
  );
}
