import { play } from "./play";
import { coward } from "./simple";

play(coward);
