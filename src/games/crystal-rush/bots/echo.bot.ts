import { echo } from "./echo";
import { play } from "./play";

play(echo);
