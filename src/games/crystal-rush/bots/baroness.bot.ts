import { baroness } from "./baroness";
import { play } from "./play";

play(baroness);
