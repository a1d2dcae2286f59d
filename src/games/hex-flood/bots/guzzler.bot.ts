import { play } from "./play";
import { mostCells } from "./simple";

play(mostCells);
