import { play } from "./play";
import { tempest } from "./tempest";

play(tempest, "bronze");
