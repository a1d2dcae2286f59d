import { fuse } from "./fuse";
import { play } from "./play";

play(fuse);
