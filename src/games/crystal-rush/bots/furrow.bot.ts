import { furrow } from "./furrow";
import { play } from "./play";

play(furrow);
