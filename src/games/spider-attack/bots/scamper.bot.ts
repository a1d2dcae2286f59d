import { play } from "./play";
import { scamper } from "./scamper";

play(scamper);
