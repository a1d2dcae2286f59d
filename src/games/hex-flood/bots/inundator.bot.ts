import { play } from "./play";
import { rehearsed } from "./rehearsal";
import { searchTheRace } from "./search";

play(rehearsed(searchTheRace));
