import { play } from "./play";
import { planner } from "./strategies";

play(planner);
