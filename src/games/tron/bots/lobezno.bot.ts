import { wolf } from "./line-up";
import { play } from "./play";

play(wolf);
