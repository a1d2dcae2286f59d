import { play } from "./play";
import { rehearsed } from "./rehearsal";
import { searchTheRace } from "./search";

/** Each of its moves is a whole search, so a few are enough. */
const REHEARSED_MOVES = 8;

play(rehearsed(searchTheRace, REHEARSED_MOVES));
