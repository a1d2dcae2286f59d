import { claimTerritory, fighter } from "./fighting";
import { play } from "./play";
import { roomSeeker } from "./simple";

play(fighter(claimTerritory, roomSeeker));
