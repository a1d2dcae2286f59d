import type { ReactElement } from "react";
import { api } from "@/api/server";
import { originForPlayers } from "@/app/lookups";
import type { PageProps } from "@/app/query";
import { managedContest } from "../managed";
import { RosterImport } from "./roster-import";

export default async function RosterPage(props: PageProps<"slug">): Promise<ReactElement> {
  const { ladder, contest } = await managedContest(props);
  const entries = await (await api()).contests.entries({ ladder });
  return (
    <RosterImport
      ladder={ladder}
      contestName={contest.name}
      origin={await originForPlayers()}
      neverSignedIn={entries.filter(({ awaitsFirstSignIn }) => awaitsFirstSignIn).length}
    />
  );
}
