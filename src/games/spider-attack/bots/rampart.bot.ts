import { play } from "./play";
import { rampart } from "./rampart";

play(rampart);
