// In Wood 1, where SHIELD would be a fault, this edition plays in place of the other.
import { play } from "./play";
import { tempest } from "./tempest";

play(tempest, "wood-1");
