import { play } from "./play";
import { skimmer } from "./skimmer";

play(skimmer);
