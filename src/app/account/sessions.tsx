import { MonitorSmartphone } from "lucide-react";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { ActionButton } from "@/components/ui/action-button";
import { Ago } from "@/components/ui/ago";
import { Panel } from "@/components/ui/panel";
import { Tag } from "@/components/ui/tag";
import { endSession } from "./actions";

export async function Sessions(): Promise<ReactElement> {
  const sessions = await (await api()).accounts.sessions();
  return (
    <Panel title="Where you are signed in">
      <p className="text-muted">A browser is signed out after 30 days without a visit.</p>
      <ul aria-label="Your sessions" className="divide-y-2 border-y-2">
        {sessions.map(({ id, device, createdAt, lastSeenAt, isCurrent }) => (
          <li key={id} className="flex flex-wrap items-center gap-3 py-3">
            <MonitorSmartphone size={18} className="shrink-0 text-muted" />
            <p className="flex-1">
              <b className="block">{device}</b>
              <span className="text-sm text-muted">
                Signed in <Ago time={createdAt} /> · last seen <Ago time={lastSeenAt} />
              </span>
            </p>
            {isCurrent ? (
              <Tag tone="sun">This one</Tag>
            ) : (
              <ActionButton
                action={endSession.bind(null, id)}
                aria-label={`Sign out: ${device}`}
                className="button button-small whitespace-nowrap"
              >
                Sign out
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
