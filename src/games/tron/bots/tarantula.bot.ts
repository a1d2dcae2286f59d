import { spider } from "./line-up";
import { play } from "./play";

play(spider);
