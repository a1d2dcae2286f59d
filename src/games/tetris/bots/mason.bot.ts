import { play } from "./play";
import { mason } from "./strategies";

play(mason);
