import { play } from "./play";
import { anyColour } from "./simple";

play(anyColour);
