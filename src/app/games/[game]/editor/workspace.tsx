"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import type { LadderOverview, TestView } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { useTabState } from "@/components/editor/tab-memory";
import { classes } from "@/components/ui/classes";
import { Waiting } from "@/components/viewer/board-panel";
import type { League } from "@/engine";
import { firstLanguage } from "../draft";
import { Invitation } from "../invitation";
import { Actions } from "./actions";
import { CodePane } from "./code-pane";
import type { Errand } from "./errand";
import { MatchPane } from "./match-pane";
import { RematchNotice } from "./rematch-notice";
import { ownLeague, type Plan, type Setup, withCurrentName } from "./setup";
import { SetupFields } from "./setup-fields";
import { type Library, Toolbar } from "./toolbar";
import { useDraft } from "./use-draft";
import { useErrand } from "./use-errand";
import { useOpener } from "./use-opener";
import { useRefreshOnReturn } from "./use-refresh-on-return";
import { useTests } from "./use-tests";

type Pane = "Rules" | "Code" | "Match";

interface Props {
  renderId: string;
  ladder: LadderOverview;
  playerId: number | null;
  library: Library;
  recentTests: TestView[];
  errand: Errand;
  /** The statement of each league that the player may test in. */
  rules: Partial<Record<League, ReactNode>>;
}

/** A wide screen shows all three panes, a laptop the code and one other, and a phone one. */
export function Workspace(props: Props): ReactElement {
  const { renderId, ladder, playerId, library, recentTests, errand, rules } = props;
  const league = ownLeague(ladder);
  // A promotion starts afresh, with the new league's rules and boss.
  const bench = `${playerId}:${ladder.ladder}:${league}`;
  const [front, setFront] = useState<Pane>("Code");
  const [chosenPane, setBeside] = useTabState<Pane>(`pane:${bench}`);
  const [plan, setPlan] = useTabState<Plan>(`plan:${bench}`);
  const beside = chosenPane ?? "Rules";
  const { setup, rematch }: Plan = plan ?? {
    setup: { opponent: "boss", league, seed: "", seat: 0 },
  };
  const isStale = useRefreshOnReturn(renderId);
  const tests = useTests({
    ladder,
    playerId,
    listed: recentTests,
    onEnd: ({ status }) => bringUp(status === "played" ? "Match" : "Code"),
  });
  const desk = useDraft({
    game: ladder.game,
    playerId,
    starters: library.starters,
    languages: library.languages,
    firstLanguage: library.versions[0]?.language ?? firstLanguage(library.languages),
    onReplace: tests.forgetRejection,
  });
  const opener = useOpener(desk, library.languages);
  useErrand(errand, runErrand);

  function runErrand({ plan: wanted, version, refusal }: Errand): void {
    const played = wanted?.rematch?.bot;
    if (wanted) setPlan(wanted);
    if (version) opener.takeVersion(version);
    // A player who uploads has no draft here, and the starter is of no use to them.
    else if (played && !desk.openOwnWork(played.language) && played.fileCount === 1)
      opener.takeVersion(played);
    if (refusal) opener.refuse(refusal);
  }

  function bringUp(pane: Pane): void {
    setFront(pane);
    if (pane !== "Code") setBeside(pane);
  }

  function reuse(used: Setup): void {
    setPlan({ setup: used });
    bringUp("Code");
  }

  const sidePane = (pane: Pane): string =>
    classes(
      "relative min-w-0 lg:col-start-1 lg:row-start-2 lg:overflow-y-auto lg:[scrollbar-width:thin] 2xl:row-span-2 2xl:row-start-1",
      front !== pane && "max-lg:hidden",
      beside !== pane && "lg:max-2xl:hidden",
    );

  return (
    <div className="workspace grid min-h-0 grow grid-cols-1 gap-x-4 gap-y-3 lg:grid-cols-[5fr_6fr] lg:grid-rows-[auto_minmax(0,1fr)] 2xl:grid-cols-[7fr_10fr_8fr]">
      <Tabs
        panes={["Rules", "Code", "Match"]}
        open={front}
        onOpen={bringUp}
        className="lg:hidden"
      />
      <Tabs
        panes={["Rules", "Match"]}
        open={beside}
        onOpen={bringUp}
        className="max-lg:hidden 2xl:hidden"
      />
      <section
        aria-label="Rules"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className={classes("panel p-5", sidePane("Rules"))}
      >
        {rules[setup.league]}
      </section>
      <section
        aria-label="Code"
        className={classes(
          "tile @container flex min-w-0 flex-col overflow-x-hidden has-[.cm-focused]:border-accent lg:col-start-2 lg:row-span-2 lg:row-start-1",
          front !== "Code" && "max-lg:hidden",
        )}
      >
        <Toolbar desk={desk} library={library} opener={opener} />
        <CodePane desk={desk} rejected={tests.rejected} />
        <div className="space-y-3 border-t-2 p-3 pt-2">
          {playerId === null ? (
            <Invitation next={gamePath(ladder, "/editor")}>
              Sign in to test and submit. Your draft comes with you.
            </Invitation>
          ) : (
            <Actions
              ladder={ladder}
              draft={desk.draft}
              tests={tests}
              onTest={() => tests.start(desk.draft, setup)}
            >
              {rematch && (
                <RematchNotice {...rematch} onOpenBot={() => opener.takeVersion(rematch.bot)} />
              )}
              <SetupFields
                ladder={ladder}
                setup={withCurrentName(setup, library.versions)}
                onChange={(changed) => setPlan({ setup: changed })}
              />
            </Actions>
          )}
        </div>
      </section>
      <section
        aria-label="Match"
        className={classes("lg:[container-type:size] 2xl:col-start-3", sidePane("Match"))}
      >
        {isStale ? (
          <Waiting>Loading your tests…</Waiting>
        ) : (
          <MatchPane tests={tests} onReuse={reuse} />
        )}
      </section>
    </div>
  );
}

interface TabsProps {
  panes: Pane[];
  open: Pane;
  onOpen(pane: Pane): void;
  className: string;
}

function Tabs({ panes, open, onOpen, className }: TabsProps): ReactElement {
  return (
    <div className={classes("flex gap-1.5", className)}>
      {panes.map((pane) => (
        <button
          key={pane}
          type="button"
          aria-pressed={pane === open}
          onClick={() => onOpen(pane)}
          className="chip justify-center px-5 max-lg:grow"
        >
          {pane}
        </button>
      ))}
    </div>
  );
}
