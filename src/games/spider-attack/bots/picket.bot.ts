import { picket } from "./picket";
import { play } from "./play";

play(picket);
