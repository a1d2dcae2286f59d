import { play } from "./play";
import { wanderer } from "./simple";

play(wanderer);
