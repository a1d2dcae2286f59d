// In Wood 1, where CONTROL would be a fault, this edition plays in place of the other.
import { play } from "./play";
import { trident } from "./trident";

play(trident, "wood-1");
