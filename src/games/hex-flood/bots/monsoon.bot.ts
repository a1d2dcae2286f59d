import { play } from "./play";
import { winTheRace } from "./lookahead";

play(winTheRace);
