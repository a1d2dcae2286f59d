import { play } from "./play";
import { pothole } from "./pothole";

play(pothole);
