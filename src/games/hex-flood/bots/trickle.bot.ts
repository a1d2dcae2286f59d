import { play } from "./play";
import { fewestCells } from "./simple";

play(fewestCells);
