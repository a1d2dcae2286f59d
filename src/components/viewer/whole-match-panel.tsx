import { memo, type ReactElement, useState } from "react";
import { ScoreChart, TimeChart } from "./charts";
import { MomentsPanel } from "./moments-panel";
import type { PreparedMatch } from "./prepared-match";
import type { Send } from "./use-playback";
import { maySeeValues, ValueCharts } from "./value-charts";

const TOPICS = ["Events", "Score", "Time", "Values"] as const;

interface Props {
  match: PreparedMatch;
  turn: number;
  send: Send;
}

/** The course of the whole match, one topic at a time. Each leads to its turns. */
export const WholeMatchPanel = memo(function WholeMatchPanel(props: Props): ReactElement {
  const [topic, setTopic] = useState<(typeof TOPICS)[number]>("Events");
  const { firstScoredTurn, outline } = props.match;
  const isOffered = {
    Events: true,
    Score: firstScoredTurn < outline.lastTurn,
    Time: true,
    Values: maySeeValues(props.match),
  };
  const topics = TOPICS.filter((each) => isOffered[each]);
  return (
    <section aria-label="The whole match" className="panel @container space-y-2 p-4">
      <div className="flex flex-wrap gap-1.5">
        {topics.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === topic}
            onClick={() => setTopic(each)}
            className="chip min-h-8"
          >
            {each}
          </button>
        ))}
      </div>
      {topic === "Events" && <MomentsPanel moments={props.match.moments} send={props.send} />}
      {topic === "Score" && <ScoreChart {...props} />}
      {topic === "Time" && <TimeChart {...props} />}
      {topic === "Values" && <ValueCharts {...props} />}
    </section>
  );
});
