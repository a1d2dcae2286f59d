import { charge, fighter } from "./fighting";
import { play } from "./play";
import { roomSeeker } from "./simple";

play(fighter(charge, roomSeeker));
