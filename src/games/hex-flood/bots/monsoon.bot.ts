import { winTheRace } from "./lookahead";
import { play } from "./play";

play(winTheRace);
