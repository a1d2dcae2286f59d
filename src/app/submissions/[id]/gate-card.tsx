import type { ReactElement } from "react";
import type { GateAttempt } from "@/api/types";
import { LeagueBadge } from "@/components/ui/league-badge";
import { Tag, type TagTone } from "@/components/ui/tag";
import { LEAGUE_NAMES } from "@/engine";
import { Duel } from "./duel";
import { Trial } from "./trial";

const VERDICTS: Record<GateAttempt["verdict"] | "abandoned", [string, TagTone]> = {
  open: ["Under way", "sun"],
  passed: ["Passed", "good"],
  failed: ["Not this time", "bad"],
  abandoned: ["Unfinished", "plain"],
};

interface Props {
  attempt: GateAttempt;
  /** The challenger's. */
  name: string;
  /** False once the bot has stopped playing at gates, as when it is replaced halfway. */
  isLive: boolean;
}

export function GateCard({ attempt, name, isLive }: Props): ReactElement {
  const { league, gate, verdict } = attempt;
  const [label, tone] = VERDICTS[verdict === "open" && !isLive ? "abandoned" : verdict];
  const title = `${LEAGUE_NAMES[league]} ${gate.kind === "duel" ? "boss duel" : "solo trial"}`;
  return (
    <section aria-label={title} className="panel space-y-4 p-5">
      <div className="flex items-center gap-2">
        <LeagueBadge league={league} size={28} />
        <h2 className="grow text-xl font-extrabold">{title}</h2>
        <Tag tone={tone}>{label}</Tag>
      </div>
      {gate.kind === "duel" ? (
        <Duel attempt={attempt} gate={gate} name={name} />
      ) : (
        <Trial attempt={attempt} gate={gate} />
      )}
    </section>
  );
}
