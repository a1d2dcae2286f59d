import { type MatchRecord, scoreWordsOf } from "../record";
import type { BaseFrame } from "../rules";
import type { GameView } from "../view";
import type { Picture } from "./shapes";

export interface RecordFrame extends BaseFrame {
  log: string;
  /** The latest that the referee has drawn, with the latest background. */
  picture?: Picture;
}

export function recordView({ pack }: MatchRecord): GameView<RecordFrame> {
  return {
    width: 960,
    height: 540,
    turnMs: pack.turnMs ?? 500,
    ...scoreWordsOf(pack),
    hasHiddenInformation: false,
    draw() {},
    drawCover() {},
    describe: ({ frame }) => frame.log,
    inspect: () => [],
  };
}
