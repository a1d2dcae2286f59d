import { headForTheCentre } from "./heading";
import { play } from "./play";

play(headForTheCentre);
