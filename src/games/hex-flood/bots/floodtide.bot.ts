import { headForTheOpponent } from "./heading";
import { play } from "./play";

play(headForTheOpponent);
