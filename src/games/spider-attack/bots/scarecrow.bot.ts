import { play } from "./play";
import { scarecrow } from "./scarecrow";

play(scarecrow);
