import { planTwoMoves } from "./lookahead";
import { play } from "./play";

play(planTwoMoves);
