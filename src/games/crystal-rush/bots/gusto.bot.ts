import { gusto } from "./gusto";
import { play } from "./play";

play(gusto);
