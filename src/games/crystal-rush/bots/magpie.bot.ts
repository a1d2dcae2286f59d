import { magpie } from "./magpie";
import { play } from "./play";

play(magpie);
