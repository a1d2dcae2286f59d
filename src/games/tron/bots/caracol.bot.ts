import { play } from "./play";
import { wallHugger } from "./simple";

play(wallHugger);
