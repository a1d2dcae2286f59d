import { fox } from "./line-up";
import { play } from "./play";

play(fox);
