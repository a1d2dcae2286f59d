import { play } from "./play";
import { nextColourUp } from "./simple";

play(nextColourUp);
