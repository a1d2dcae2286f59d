import { play } from "./play";
import { poacher } from "./poacher";

play(poacher);
