import { bull } from "./line-up";
import { play } from "./play";

play(bull);
