import { queen } from "./line-up";
import { play } from "./play";

play(queen);
