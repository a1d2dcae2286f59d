import { play } from "./play";
import { trident } from "./trident";

play(trident, "bronze");
