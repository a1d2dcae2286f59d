import { ChevronDown } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { client } from "@/api/client";
import type { LadderOverview, Opponents } from "@/api/types";
import { Dialog } from "@/components/ui/dialog";
import { LeagueName } from "@/components/ui/league-badge";
import { Notice } from "@/components/ui/notice";
import { toProblem } from "@/components/use-request";

import { entrantName, opponentName, type Setup } from "./setup";

const TYPING_PAUSE_MS = 200;

const GROUPS = [
  ["bosses", "Bosses"],
  ["houseBots", "House bots"],
  ["myVersions", "My versions"],
  ["players", "Players"],
] as const;

interface Props {
  ladder: LadderOverview;
  setup: Setup;
  onPick(opponent: Setup["opponent"]): void;
}

export function OpponentPicker({ ladder, setup, onPick }: Props): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const name = opponentName(setup, ladder);

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={`Opponent: ${name}`}
        onClick={() => setIsOpen(true)}
        className="field field-small flex items-center justify-between gap-1"
      >
        <bdi className="truncate">{name}</bdi> <ChevronDown size={15} />
      </button>
      {isOpen && (
        <Dialog title="Choose an opponent" onClose={() => setIsOpen(false)}>
          {(close) => (
            <>
              <Choices
                ladder={ladder}
                onPick={(opponent) => {
                  onPick(opponent);
                  close();
                }}
              />
              <button type="button" className="button" onClick={close}>
                Cancel
              </button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

function Choices({ ladder: { game, ladder, seats }, onPick }: Omit<Props, "setup">): ReactElement {
  const [typed, setTyped] = useState("");
  const [opponents, setOpponents] = useState<Opponents | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const canPlaySolo = seats.includes(1);
  const search = typed.trim().toLowerCase();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function look(): Promise<void> {
      try {
        setOpponents(await client.tests.opponents.query({ game, ladder, search }, { signal }));
        setProblem(null);
      } catch (error) {
        if (!signal.aborted) setProblem(toProblem(error).message);
      }
    }
    const timer = setTimeout(look, search ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [game, ladder, search]);

  // The server searches the players, who may be many. The rest are all here.
  const groups = GROUPS.map(([group, title]) => ({
    title,
    bots: (opponents?.[group] ?? []).filter(
      (bot) => group === "players" || entrantName(bot).toLowerCase().includes(search),
    ),
  })).filter(({ bots }) => bots.length > 0);

  return (
    <>
      <input
        type="search"
        aria-label="Search by name"
        placeholder="Search by name"
        maxLength={100}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        className="field"
      />
      {problem && <Notice tone="bad">{problem}</Notice>}
      <div className="h-[50dvh] space-y-3 overflow-y-auto p-1.5">
        {!search && (
          <ul>
            <Choice onClick={() => onPick("boss")}>
              The league's boss{canPlaySolo && " or trial"}
            </Choice>
            {canPlaySolo && <Choice onClick={() => onPick("none")}>Nobody (solo)</Choice>}
          </ul>
        )}
        {groups.map(({ title, bots }) => (
          <section key={title}>
            <h3 className="eyebrow px-2 py-1">{title}</h3>
            <ul>
              {bots.map((bot) => (
                <Choice key={`${bot.submissionId} ${bot.league}`} onClick={() => onPick(bot)}>
                  <bdi className="truncate">{entrantName(bot)}</bdi>{" "}
                  <span className="flex shrink-0 text-sm font-normal text-muted">
                    <LeagueName league={bot.league} />
                  </span>
                </Choice>
              ))}
            </ul>
          </section>
        ))}
        <p role="status" className="px-2 text-muted wrap-anywhere">
          {!opponents && !problem && "Loading the opponents…"}
          {opponents && search && groups.length === 0 && `No bot's name contains “${search}”.`}
        </p>
      </div>
    </>
  );
}

function Choice({ onClick, children }: { onClick(): void; children: ReactNode }): ReactElement {
  return (
    <li>
      <button
        type="button"
        onClick={onClick}
        className="flex w-full items-center justify-between gap-3 rounded-lg px-2 py-1.5 font-bold hover:bg-sun-soft"
      >
        {children}
      </button>
    </li>
  );
}
