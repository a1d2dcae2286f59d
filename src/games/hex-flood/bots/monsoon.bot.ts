import { winTheRace } from "./lookahead";
import { play } from "./play";
import { rehearsed } from "./rehearsal";

play(rehearsed(winTheRace));
