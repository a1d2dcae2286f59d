import { play } from "./play";
import { rusty } from "./rusty";

play(rusty);
