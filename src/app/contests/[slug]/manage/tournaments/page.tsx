import type { ReactElement } from "react";
import { TournamentPanels } from "@/app/_organising/tournament-panels";
import type { PageProps } from "@/app/query";
import { managedContest } from "../managed";

export default async function TournamentsPage(props: PageProps<"slug">): Promise<ReactElement> {
  return <TournamentPanels ladder={await managedContest(props)} />;
}
