import { fighter } from "./fighting";
import { weaver } from "./filling";
import { play } from "./play";
import { rideAhead } from "./riding";

play(fighter(rideAhead, weaver));
