import type { ReactElement } from "react";
import type { GateAttempt, LeagueView, SubmissionSummary } from "@/api/types";
import { News } from "@/app/_statement/excerpts";
import { gamePath } from "@/components/addresses";
import { LeagueBadge } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { LEAGUE_NAMES, mixedRandom, range } from "@/engine";

const COLOURS = ["#ffc53d", "#4cb8ff", "#ff7a59", "#6fdc9c", "#c78bff"];
const random = mixedRandom(3);

/** Where each scrap comes to rest. Seeded, so that the server and the browser draw the same. */
const CONFETTI = range(56).map((id) => {
  const side = id % 2 === 0 ? 1 : -1;
  const [x, y] = [side * (16 + random.int(280) / 10), random.int(200) / 10 - 6];
  const style = {
    background: random.pick(COLOURS),
    transform: `translate(${x}cqw, ${y}rem) rotate(${random.int(720)}deg)`,
    animationDelay: `${random.int(300)}ms`,
  };
  return { id, style };
});

interface Props {
  bot: SubmissionSummary;
  attempt: GateAttempt;
  leagues: readonly LeagueView[];
}

export function Promotion({ bot, attempt, leagues }: Props): ReactElement {
  const { gate, wins, losses } = attempt;
  const league = gate.leadsTo;
  const news = leagues.find((open) => open.league === league)?.news;
  return (
    <section
      data-theme="dark"
      className="tile @container relative isolate grid justify-items-center gap-2 overflow-hidden p-7 text-center text-ink"
    >
      <div className="sunburst absolute top-20 left-1/2 -z-10 size-[90rem] -translate-1/2" />
      {/* On a phone the words reach the edges, so the scraps stay above them. */}
      <div className="absolute inset-0 -z-10 @max-3xl:mask-b-from-24 @max-3xl:mask-b-to-36">
        {CONFETTI.map(({ id, style }) => (
          <span
            key={id}
            style={style}
            className="absolute top-20 left-1/2 h-3 w-1.5 rounded-xs motion-safe:animate-confetti"
          />
        ))}
      </div>
      <div className="drop-shadow-[0_0_24px_#ffc53d66] motion-safe:animate-pop">
        <LeagueBadge league={league} size={104} />
      </div>
      <h2 className="text-3xl font-extrabold tracking-tight sm:text-4xl">
        Promoted to <span className="whitespace-nowrap">{LEAGUE_NAMES[league]}!</span>
      </h2>
      <p className="max-w-md text-muted">
        {gate.kind === "duel"
          ? `It beat ${gate.boss.name} ${wins}–${losses}.`
          : `It passed all ${gate.games} games of the trial.`}{" "}
        {news && <News league={league} english={news} />}
      </p>
      {news && (
        <Link href={gamePath(bot, "", { league })} className="button button-primary mt-2">
          Read what is new
        </Link>
      )}
    </section>
  );
}
