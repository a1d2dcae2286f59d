import { play } from "./play";
import { architect } from "./strategies";

play(architect);
