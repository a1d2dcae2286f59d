import { play } from "./play";
import { hunter } from "./simple";

play(hunter);
