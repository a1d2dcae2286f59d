import { blindMiner } from "./blind";
import { play } from "./play";

play(blindMiner(3));
