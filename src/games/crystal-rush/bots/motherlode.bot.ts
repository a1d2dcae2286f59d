import { motherlode } from "./motherlode";
import { play } from "./play";

play(motherlode);
