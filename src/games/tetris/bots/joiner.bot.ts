import { play } from "./play";
import { joiner } from "./strategies";

play(joiner);
