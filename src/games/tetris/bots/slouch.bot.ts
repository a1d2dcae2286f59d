import { play } from "./play";
import { slouch } from "./strategies";

play(slouch);
