import type { ReactElement } from "react";
import { ANNOUNCEMENT_LIMITS } from "@/api/announcement-limits";
import { api } from "@/api/server";
import type { PageProps } from "@/app/query";
import { AnnouncementList } from "@/components/contest/announcement-list";
import { ActionForm } from "@/components/ui/action-form";
import { Panel } from "@/components/ui/panel";
import { quote } from "@/engine";
import { managedContest } from "../managed";
import { postAnnouncement, removeAnnouncement } from "./actions";

export default async function AnnouncementsPage(props: PageProps<"slug">): Promise<ReactElement> {
  const { ladder } = await managedContest(props);
  const announcements = await (await api()).announcements.list({ ladder });
  const { length, count } = ANNOUNCEMENT_LIMITS;
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
      <Panel title="New announcement">
        <ActionForm action={postAnnouncement.bind(null, ladder)} submit="Post">
          <label className="grid gap-1">
            <b>Text</b>
            <textarea
              name="text"
              dir="auto"
              rows={5}
              required
              aria-describedby="limits"
              className="field"
            />
          </label>
          <p id="limits" className="-mt-3 text-sm text-muted">
            Plain text of up to {length.toLocaleString("en")} characters. Within seconds it is on
            the contest's pages, for everyone who can see them. A contest can have {count}.
          </p>
        </ActionForm>
      </Panel>
      <Panel title="Posted so far">
        <AnnouncementList
          announcements={announcements}
          actionFor={({ id, text }) => (
            <ActionForm
              action={removeAnnouncement.bind(null, ladder, id)}
              submit="Remove"
              subject={quote(text)}
              warning={`The announcement ${quote(text)} goes from every page, for good.`}
            />
          )}
        />
      </Panel>
    </div>
  );
}
