import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { ContestResults, Marks } from "@/api/types";
import { ActionList } from "@/app/_organising/action-list";
import type { Contest } from "@/app/lookups";
import type { PageProps } from "@/app/query";
import { SeriesProgress } from "@/components/contest/series-progress";
import { ActionForm } from "@/components/ui/action-form";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Field } from "@/components/ui/field";
import { Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { isPuzzle } from "@/engine";
import { Podium } from "../../podium";
import { startFinal, startMarks } from "../actions";
import { managedContest } from "../managed";
import { ExportLinks } from "./export-links";
import { MarksTable } from "./marks-table";
import { Obstacles } from "./obstacles";

const FOR_GOOD = "It runs once only, and from then on the deadline can't be moved.";

export default async function ResultsPage(props: PageProps<"slug">): Promise<ReactElement> {
  const ladder = await managedContest(props);
  const { contests } = await api();
  const results = await contests.results({ ladder: ladder.ladder });
  const marks = await contests.marks({ ladder: ladder.ladder });
  const corrections = await contests.corrections({ ladder: ladder.ladder });
  const isPlaying =
    [results.final, marks].some((series) => series && series.status !== "over") ||
    marks?.marks.some(({ isBeingMarked }) => isBeingMarked);
  return (
    <>
      <AutoRefresh seconds={isPlaying ? 2 : 10} />
      {ladder.contest.phase !== "over" && !isPuzzle(ladder) && (
        <Notice tone="info">
          You can start the final and the marking here once the deadline has passed.
        </Notice>
      )}
      <Obstacles
        ladder={ladder.ladder}
        hasFinal={results.final !== null}
        hasMarks={marks !== null}
      />
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
        {isPuzzle(ladder) ? (
          <PuzzleStandings ladder={ladder.ladder} />
        ) : (
          <Final ladder={ladder} results={results} />
        )}
        {ladder.leagues.length > 1 && <Marking ladder={ladder} marks={marks} />}
      </div>
      {marks?.status === "over" && <MarksTable ladder={ladder.ladder} marks={marks} />}
      {corrections.length > 0 && (
        <Section title="Corrections">
          <ActionList actions={corrections} />
        </Section>
      )}
    </>
  );
}

function Final({
  ladder: { ladder, contest, seats },
  results: { final, places },
}: {
  ladder: Contest;
  results: ContestResults;
}): ReactElement {
  return (
    <Panel title="The final">
      <p className="text-muted">
        The top league's bots play each other on new seeds
        {seats.every((count) => count <= 2) && ", with extra matches where the prizes are close"}.
        If that league has too few, the next one joins in.
      </p>
      {final && <SeriesProgress name="The final" series={final} />}
      {final?.status === "over" && <Podium places={places} />}
      {!final && contest.phase === "over" && (
        <ActionForm
          action={startFinal.bind(null, ladder)}
          submit="Start the final"
          warning={`The final decides the top places, and can't be stopped. ${FOR_GOOD}`}
        >
          <div className="grid gap-4 sm:grid-cols-3">
            <Field
              label="Prize places"
              name="prizePlaces"
              type="number"
              min={1}
              max={20}
              defaultValue={3}
            />
            <Field
              label="Fewest finalists"
              name="fewestFinalists"
              type="number"
              min={2}
              max={500}
              defaultValue={10}
            />
            <Field
              label="Matches a finalist"
              name="matchesEach"
              type="number"
              min={2}
              max={1000}
              step={2}
              defaultValue={200}
            />
          </div>
          <p className="text-sm text-muted">
            Leagues go in whole, so there may be many more finalists. 50 of them at 200 each play
            5,000 matches.
          </p>
        </ActionForm>
      )}
      <StandingsLinks ladder={ladder} />
    </Panel>
  );
}

function PuzzleStandings({ ladder }: { ladder: string }): ReactElement {
  return (
    <Panel title="The standings">
      <p className="text-muted">
        A puzzle needs no final: every bot has played the same hidden seeds. Equal scores share a
        place.
      </p>
      <StandingsLinks ladder={ladder} />
    </Panel>
  );
}

function StandingsLinks({ ladder }: { ladder: string }): ReactElement {
  return (
    <>
      <p>
        <Link href={`/contests/${ladder}#standings`} className="link">
          See the standings
        </Link>
      </p>
      <ExportLinks ladder={ladder} table="standings" />
    </>
  );
}

function Marking({
  ladder: { ladder, contest },
  marks,
}: {
  ladder: Contest;
  marks: Marks | null;
}): ReactElement {
  return (
    <Panel title="Marks">
      <p className="text-muted">
        Each player's last working bot meets each of the bosses, everyone on the same new seeds. A
        mark is its share of the points, so it does not depend on classmates. Only organisers see
        marks.
      </p>
      {marks && <SeriesProgress name="The marking" series={marks} />}
      {!marks && contest.phase === "over" && (
        <ActionForm
          action={startMarks.bind(null, ladder)}
          submit="Start the marking"
          warning={`The marking draws its seeds now, and can't be stopped. ${FOR_GOOD}`}
        >
          <Field
            label="Matches against each boss"
            name="matchesEach"
            type="number"
            min={2}
            max={200}
            step={2}
            defaultValue={20}
            hint="An even number. 30 players at 20 each play 1,800 matches."
          />
        </ActionForm>
      )}
      {marks?.status === "over" && <ExportLinks ladder={ladder} table="marks" />}
    </Panel>
  );
}
