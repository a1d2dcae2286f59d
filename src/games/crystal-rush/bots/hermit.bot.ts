import { hermit } from "./hermit";
import { play } from "./play";

play(hermit);
