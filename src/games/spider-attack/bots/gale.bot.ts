import { gale } from "./gale";
import { play } from "./play";

play(gale);
