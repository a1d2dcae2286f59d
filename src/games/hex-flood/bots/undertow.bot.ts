import { play } from "./play";
import { planTwoMoves } from "./lookahead";

play(planTwoMoves);
