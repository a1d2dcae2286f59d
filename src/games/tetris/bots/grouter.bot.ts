import { play } from "./play";
import { grouter } from "./strategies";

play(grouter);
