import { play } from "./play";
import { longestShore } from "./simple";

play(longestShore);
