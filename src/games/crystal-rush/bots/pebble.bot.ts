import { pebble } from "./pebble";
import { play } from "./play";

play(pebble);
