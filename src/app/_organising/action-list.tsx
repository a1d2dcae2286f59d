import type { ReactElement } from "react";
import type { Action } from "@/api/types";
import { PlayerLink } from "@/components/player-link";
import { LocalTime } from "@/components/ui/local-time";
import { Tag } from "@/components/ui/tag";

const TIME_AT_THE_END = /(\d{4}-\d\d-\d\dT[\d:.]+Z)$/;

export function ActionList({ actions }: { actions: Action[] }): ReactElement {
  return (
    <ol aria-label="Organisers' actions" className="panel divide-y-2">
      {actions.map(({ id, organiser, text, subject, isCorrection, at }) => {
        const [words, time] = text.split(TIME_AT_THE_END);
        return (
          <li
            key={id}
            className="flex flex-wrap items-baseline justify-between gap-x-4 px-4 py-2.5"
          >
            <p className="wrap-anywhere">
              <PlayerLink player={organiser} /> {words} {time && <LocalTime time={time} />}
              {subject && <PlayerLink player={subject} />}{" "}
              {isCorrection && <Tag tone="sun">Correction</Tag>}
            </p>
            <p className="text-sm text-muted">
              <LocalTime time={at} />
            </p>
          </li>
        );
      })}
    </ol>
  );
}
