export * from "./duel";
export * from "./pairing";
export * from "./ratings";
