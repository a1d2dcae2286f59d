// In Wood 1, where CONTROL would be a fault, this edition plays in place of the other.
import { maelstrom } from "./maelstrom";
import { play } from "./play";

play(maelstrom(), "wood-1");
