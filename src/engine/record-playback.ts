import type { Playback } from "./game";
import { at } from "./lists";
import type { MatchRecord } from "./record";
import type { Replay } from "./replay";
import type { Rules } from "./rules";
import type { RecordFrame } from "./shapes/stage";
import { recordView } from "./shapes/view";

function framesOf({ result }: Replay, { steps }: MatchRecord): RecordFrame[] {
  let frame: RecordFrame = { scores: result.scores.map(() => 0), log: "" };
  return steps.map(({ scores, log = "", draw }, turn) => {
    const background = draw?.background ?? frame.picture?.background;
    frame = {
      scores: scores ?? (turn === steps.length - 1 ? result.scores : frame.scores),
      log,
      picture: draw ? { ...draw, background } : frame.picture,
    };
    return frame;
  });
}

/** Rules that say again what the referee said, whatever the replies. */
function recordedRules(
  replay: Replay,
  { steps }: MatchRecord,
  frames: RecordFrame[],
): Rules<{ turn: number }, RecordFrame> {
  return {
    version: replay.rulesVersion,
    start: () => ({ turn: 0 }),
    prompts: ({ turn }) =>
      at(steps, turn).ask.map(({ lines, ...ask }) => ({ ...ask, answerLines: lines })),
    playTurn(state) {
      state.turn += 1;
      const isLast = state.turn === steps.length - 1;
      return { events: at(steps, state.turn).events, outcome: isLast ? replay.result : undefined };
    },
    frame: ({ turn }) => at(frames, turn),
  };
}

/** A playback of this one replay, which needs nothing of the pack that it was played with. */
export function playbackOfRecord(replay: Replay, record: MatchRecord): Playback {
  const { name, limits } = record.pack;
  const frames = framesOf(replay, record);
  return {
    id: replay.game,
    name,
    tagline: "",
    seats: [replay.result.scores.length],
    options: {},
    leagues: { [replay.league]: { options: replay.options, limits } },
    houseBots: [],
    rules: [recordedRules(replay, record, frames)],
    view: recordView(replay.game, record, frames),
  };
}
