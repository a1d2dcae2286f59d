import { claimTerritory, fighter } from "./fighting";
import { weaver } from "./filling";
import { play } from "./play";

play(fighter(claimTerritory, weaver));
