import { dozy } from "./dozy";
import { play } from "./play";

play(dozy);
