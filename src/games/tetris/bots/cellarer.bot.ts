import { play } from "./play";
import { cellarer } from "./strategies";

play(cellarer);
