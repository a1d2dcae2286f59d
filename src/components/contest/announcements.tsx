"use client";

import { Megaphone } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { client } from "@/api/client";
import type { Announcement, Bulletin, LadderOverview } from "@/api/types";
import { Dialog } from "../ui/dialog";
import { LocalTime } from "../ui/local-time";
import { Notice } from "../ui/notice";
import { toProblem } from "../use-request";
import { AnnouncementList } from "./announcement-list";
import { useCurrentBulletin } from "./use-current-bulletin";

/** A contest's newest announcement, and the way to the others. A standing ladder has none. */
export function Announcements({ ladder }: { ladder: LadderOverview }): ReactElement | null {
  const { ladder: slug, contest } = ladder;
  return contest && <LiveBulletin key={slug} slug={slug} initial={contest.bulletin} />;
}

function LiveBulletin({ slug, initial }: { slug: string; initial: Bulletin }): ReactElement {
  const bulletin = useCurrentBulletin(slug, initial);
  const { newest, total } = bulletin;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      {/* A screen reader tells only of changes to a region that was there before, and not hidden. */}
      <div aria-live="polite" className="shrink-0 empty:sr-only print:hidden">
        {newest && (
          <aside
            aria-label="Announcement"
            className="flex items-start gap-3 rounded-xl border-2 border-accent bg-card px-3 py-2 max-sm:flex-wrap"
          >
            <Newest key={newest.id} announcement={newest} />
            <button type="button" className="button button-small" onClick={() => setIsOpen(true)}>
              {total > 1 ? `Read all ${total}` : "Read in full"}
            </button>
          </aside>
        )}
      </div>
      {isOpen && (
        <Dialog title="Announcements" onClose={() => setIsOpen(false)}>
          {(close) => (
            <>
              <AllAnnouncements slug={slug} bulletin={bulletin} />
              <button type="button" className="button" onClick={close}>
                Close
              </button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

/** Beside the editor, which takes all of the window that is left, it has one line. */
function Newest({ announcement }: { announcement: Announcement }): ReactElement {
  return (
    <>
      <p
        dir="auto"
        className="mt-1 line-clamp-4 min-w-0 grow basis-full font-semibold whitespace-pre-line wrap-anywhere group-has-[.workspace]/game:line-clamp-1 group-has-[.workspace]/game:whitespace-normal"
      >
        <Megaphone size={20} className="me-2 inline align-text-bottom text-accent" />
        <span className="sr-only">Announcement: </span>
        {announcement.text}
      </p>
      <span className="mt-1.5 shrink-0 grow text-sm text-muted">
        <LocalTime time={announcement.createdAt} />
      </span>
    </>
  );
}

function AllAnnouncements({ slug, bulletin }: { slug: string; bulletin: Bulletin }): ReactElement {
  const [all, setAll] = useState<Announcement[]>();
  const [problem, setProblem] = useState<string>();

  // Any change to the list changes its newest or its total.
  useEffect(() => {
    client.announcements.list
      .query({ ladder: slug })
      .then(setAll, (error) => setProblem(toProblem(error).message));
  }, [slug, bulletin.newest?.id, bulletin.total]);

  if (!all) return problem ? <Notice tone="bad">{problem}</Notice> : <p>Loading…</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section aria-label="All announcements" tabIndex={0} className="max-h-[60dvh] overflow-y-auto">
      <AnnouncementList announcements={all} />
    </section>
  );
}
