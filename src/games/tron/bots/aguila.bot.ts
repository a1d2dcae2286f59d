import { eagle } from "./line-up";
import { play } from "./play";

play(eagle);
