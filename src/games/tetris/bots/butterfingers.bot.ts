import { play } from "./play";
import { butterfingers } from "./strategies";

play(butterfingers);
