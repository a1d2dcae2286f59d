import { homebody } from "./homebody";
import { play } from "./play";

play(homebody);
