"use client";

import { Tag } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { client } from "@/api/client";
import type { SubmissionSummary } from "@/api/types";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { useRequest } from "../use-request";
import { LabelFields } from "./fields";

type Version = Pick<SubmissionSummary, "id" | "version" | "name" | "note">;

/** Lets a version's owner change or clear its name and note. */
export function RelabelButton({
  bot,
  className,
}: {
  bot: Version;
  className: string;
}): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
        className={className}
      >
        <Tag size={16} /> Name and note
      </button>
      {isOpen && (
        <Dialog title={`Version ${bot.version}`} onClose={() => setIsOpen(false)}>
          {(close) => <RelabelForm bot={bot} close={close} />}
        </Dialog>
      )}
    </>
  );
}

function RelabelForm({ bot, close }: { bot: Version; close(): void }): ReactElement {
  const router = useRouter();
  const [label, setLabel] = useState({ name: bot.name ?? "", note: bot.note ?? "" });
  const { isPending, problem, send } = useRequest();

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (isPending) return;
    send(async () => {
      await client.submissions.relabel.mutate({ id: bot.id, ...label });
      router.refresh();
      close();
    });
  }

  return (
    <form onSubmit={save} className="space-y-4">
      <LabelFields label={label} onChange={setLabel} />
      {problem && <Notice tone="bad">{problem.message}</Notice>}
      <div className="flex gap-3">
        <button type="submit" aria-disabled={isPending} className="button button-primary">
          Save
        </button>
        <button type="button" onClick={close} className="button">
          Cancel
        </button>
      </div>
    </form>
  );
}
