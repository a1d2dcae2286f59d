import { play } from "./play";
import { roofer } from "./strategies";

play(roofer);
