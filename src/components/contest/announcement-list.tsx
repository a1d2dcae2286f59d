import type { ReactElement, ReactNode } from "react";
import type { Announcement } from "@/api/types";
import { LocalTime } from "../ui/local-time";

interface Props {
  announcements: Announcement[];
  /** What can be done with one. */
  actionFor?(announcement: Announcement): ReactNode;
}

export function AnnouncementList({ announcements, actionFor }: Props): ReactElement {
  if (announcements.length === 0) return <p className="text-muted">There are no announcements.</p>;
  return (
    <ol className="divide-y-2">
      {announcements.map((announcement) => (
        <li key={announcement.id} className="space-y-1 py-3 first:pt-0 last:pb-0">
          <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
            <span className="text-sm text-muted">
              <LocalTime time={announcement.createdAt} />
            </span>
            {actionFor?.(announcement)}
          </div>
          <p dir="auto" className="whitespace-pre-wrap wrap-anywhere">
            {announcement.text}
          </p>
        </li>
      ))}
    </ol>
  );
}
