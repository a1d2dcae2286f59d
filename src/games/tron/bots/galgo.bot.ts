import { greyhound } from "./line-up";
import { play } from "./play";

play(greyhound);
