import { play } from "./play";
import { roomSeeker } from "./simple";

play(roomSeeker);
