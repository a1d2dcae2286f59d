import { play } from "./play";
import { tiler } from "./strategies";

play(tiler);
