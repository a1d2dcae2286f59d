import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { capabilities, requireUser } from "@/app/lookups";
import { DeadEnd } from "@/components/shell/dead-end";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/headings";
import { Tag } from "@/components/ui/tag";
import { Disk } from "./disk";
import { Failures } from "./failures";
import { Queue } from "./queue";

export const metadata: Metadata = { title: "Organiser" };

export default async function OrganiserPage(): Promise<ReactElement> {
  const user = await requireUser("/organiser");
  if (!user.isOrganiser) {
    return (
      <DeadEnd title="For organisers only">
        <p className="text-muted">Your account is a player's.</p>
      </DeadEnd>
    );
  }
  const failures = await (await api()).site.failures();
  return (
    <div className="space-y-10">
      <AutoRefresh seconds={3} />
      <Queue report={await (await api()).console.queue()} />
      <Section id="failures" title="Server failures">
        <p className="text-muted">
          Builds and matches that kept failing for a reason of the server's, or of a game's referee.
          No bot loses by them, unless you rule so. If one bot is in them all, you can withdraw its
          entry from its contest.
        </p>
        {failures.length === 0 ? (
          <EmptyState title="Nothing has failed" />
        ) : (
          <Failures failures={failures} />
        )}
      </Section>
      <Section id="disk" title="Disk">
        <Disk use={await (await api()).console.disk()} />
      </Section>
      <Section title="Sandbox and languages">
        <Capabilities />
      </Section>
    </div>
  );
}

async function Capabilities(): Promise<ReactElement> {
  const { sandbox, languages } = await capabilities();
  const parts = [
    {
      name: "Sandbox",
      available: sandbox.available,
      note: sandbox.available ? "" : `${sandbox.reason} ${sandbox.advice}`,
    },
    ...languages.map((language) => ({
      ...language,
      note: language.available ? language.version : language.advice,
    })),
  ];
  return (
    <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {parts.map(({ name, available, note }) => (
        <li key={name} className="panel p-4">
          <p className="flex items-center justify-between font-bold">
            {name}{" "}
            <Tag tone={available ? "good" : "bad"}>{available ? "Ready" : "Unavailable"}</Tag>
          </p>
          <p className="text-sm text-muted wrap-anywhere">{note}</p>
        </li>
      ))}
    </ul>
  );
}
