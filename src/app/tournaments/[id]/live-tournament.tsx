"use client";

import { Trophy } from "lucide-react";
import { type ReactElement, useState } from "react";
import { client } from "@/api/client";
import type { TournamentView } from "@/api/types";
import { countOf } from "@/components/format";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/headings";
import { LiveNotice } from "@/components/ui/live-notice";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/components/use-live";
import { at } from "@/engine";
import { Bracket } from "./bracket";
import { CrossTable } from "./cross-table";
import { PairingDialog } from "./pairing-dialog";
import { currentRound, nameOf, type Pairing, pairingsOf, type TableProps } from "./pairings";
import { Rounds } from "./rounds";
import { TieBreaks } from "./tie-breaks";

export function LiveTournament({ initial }: { initial: TournamentView }): ReactElement {
  const [tournament, setTournament] = useState(initial);
  const [opened, setOpened] = useState<Pairing | null>(null);
  const { state, format, isOver } = tournament;
  const interruption = useLive(client.tournaments.watch, isOver ? null : initial.id, setTournament);
  const notice = (
    <>
      <LiveNotice about={interruption} />
      {/* A freeze ends the stream. The page, rendered anew, then hides the results. */}
      {interruption?.isRefusal && <AutoRefresh seconds={3} />}
    </>
  );
  if (!state)
    return (
      <>
        {notice}
        <EmptyState
          title={isOver ? "It was stopped before it began" : "Drawing the first round…"}
        />
      </>
    );
  const shared = { tournament, state, onOpen: setOpened };
  const pairing = opened && pairingsOf(state, opened.round)[opened.pairing];
  return (
    <>
      {notice}
      <Progress {...shared} />
      {format === "knockout" && (
        <Section title="Bracket">
          <Bracket {...shared} />
        </Section>
      )}
      <Section title={format === "knockout" ? "Standings" : "Cross-table"}>
        <CrossTable {...shared} />
        <TieBreaks tournament={tournament} />
      </Section>
      {format !== "knockout" && <Rounds {...shared} />}
      {pairing && (
        <PairingDialog tournament={tournament} pairing={pairing} onClose={() => setOpened(null)} />
      )}
    </>
  );
}

function Progress({ tournament, state }: TableProps): ReactElement {
  if (state.isOver) {
    return (
      <p
        role="status"
        className="tile flex items-center gap-4 border-on-sun bg-sun p-4 text-2xl font-extrabold text-on-sun wrap-anywhere"
      >
        <Trophy size={36} />
        <span>
          <bdi>{nameOf(tournament, at(state.standings, 0).entrant)}</bdi> wins
        </span>
      </p>
    );
  }
  const round = `round ${currentRound(state) + 1} of ${state.roundCount}`;
  if (tournament.isOver)
    return <Notice tone="info">An organiser stopped this tournament in {round}.</Notice>;
  const played = state.rounds
    .flat()
    .reduce((total, it) => total + it.wins + it.draws + it.losses, 0);
  return (
    <div className="space-y-2">
      <p>
        <b>Playing {round}.</b> {countOf(played, "match", "matches")} so far. This page keeps itself
        up to date.
      </p>
      <progress
        aria-label="Rounds played"
        value={currentRound(state)}
        max={state.roundCount}
        className="progress"
      />
    </div>
  );
}
