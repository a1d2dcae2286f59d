import { play } from "./play";
import { sweeper } from "./strategies";

play(sweeper);
