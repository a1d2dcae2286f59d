import { play } from "./play";
import { surveyor } from "./strategies";

play(surveyor);
