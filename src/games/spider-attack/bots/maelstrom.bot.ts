import { maelstrom } from "./maelstrom";
import { play } from "./play";

play(maelstrom(), "bronze");
