import { play } from "./play";
import { plumb } from "./strategies";

// With only squares the lowest spot is perfect play, and half a second leaves no time to look ahead.
play(plumb);
