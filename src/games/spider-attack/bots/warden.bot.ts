import { play } from "./play";
import { warden } from "./warden";

play(warden);
