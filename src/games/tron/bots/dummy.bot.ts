import { play } from "./play";
import { dummy } from "./simple";

play(dummy);
