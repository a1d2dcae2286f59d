import { play } from "./play";
import { truffle } from "./truffle";

play(truffle);
