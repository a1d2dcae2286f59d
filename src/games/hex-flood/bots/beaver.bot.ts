import { play } from "./play";
import { mostCellsDenied } from "./simple";

play(mostCellsDenied);
