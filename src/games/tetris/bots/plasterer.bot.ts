import { play } from "./play";
import { plasterer } from "./strategies";

play(plasterer);
