import { play } from "./play";
import { plumb } from "./strategies";

play(plumb);
