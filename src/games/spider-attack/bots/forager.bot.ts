import { forager } from "./forager";
import { play } from "./play";

play(forager);
