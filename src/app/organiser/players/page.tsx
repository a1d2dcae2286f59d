import type { Metadata } from "next";
import Form from "next/form";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { capabilities, requireOrganiser } from "@/app/lookups";
import { type PageProps, queryNumber, queryText } from "@/app/query";
import { withQuery } from "@/components/addresses";
import { ActionForm } from "@/components/ui/action-form";
import { EmptyState } from "@/components/ui/empty-state";
import { Pager } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { SearchField } from "@/components/ui/search-field";
import { setPrivate, setRegistration } from "../actions";
import { Person } from "./person";

export const metadata: Metadata = { title: "Players" };

const PATH = "/organiser/players";
const LAST_PAGE = 100_000;

export default async function PlayersPage({ searchParams }: PageProps): Promise<ReactElement> {
  const user = await requireOrganiser(PATH);
  const query = await searchParams;
  const search = queryText(query.search).trim();
  const page = Math.min(queryNumber(query.page) ?? 1, LAST_PAGE);
  const { people, hasMore } = await (await api()).console.people({ search, page });
  const { isRegistrationOpen: isOpen, isPrivate } = await capabilities();
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="space-y-6 lg:order-last">
        <Panel title={isOpen ? "Registration is open" : "Registration is closed"}>
          <p className="text-muted">
            {isOpen
              ? "Anyone who can reach this site can make an account."
              : "Nobody can make their own account. A contest's roster still makes them."}
          </p>
          <ActionForm
            action={setRegistration.bind(null, !isOpen)}
            submit={isOpen ? "Close registration" : "Open registration"}
          />
        </Panel>
        <Panel title={isPrivate ? "The site is private" : "The site is public"}>
          <p className="text-muted">
            {isPrivate
              ? "Only those who are signed in see boards, names, matches and replays."
              : "Anyone who can reach this site sees its boards, names, matches and replays, except in private contests."}
            {isPrivate &&
              isOpen &&
              " Close registration too, or anyone can make an account and look."}
          </p>
          <ActionForm
            action={setPrivate.bind(null, !isPrivate)}
            submit={isPrivate ? "Make the site public" : "Make the site private"}
          />
        </Panel>
      </div>
      <div className="space-y-4">
        <Form action={PATH} prefetch={false}>
          <SearchField label="Part of a name" value={search} />
        </Form>
        {people.length === 0 ? (
          <EmptyState
            title={search ? `No name contains “${search}”` : "There is nobody on this page"}
          />
        ) : (
          <ul aria-label="Players" className="panel divide-y-2">
            {people.map((person) => (
              <Person key={person.id} person={person} isUser={person.id === user.id} />
            ))}
          </ul>
        )}
        <Pager
          back={{
            label: "Previous",
            href: page > 1 ? withQuery(PATH, { search, page: page - 1 }) : null,
          }}
          on={{ label: "Next", href: hasMore ? withQuery(PATH, { search, page: page + 1 }) : null }}
        >
          Page {page}
        </Pager>
      </div>
    </div>
  );
}
