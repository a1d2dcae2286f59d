export * from "./comparison";
export * from "./duel";
export * from "./elo";
export * from "./final";
export { finalStandings, withoutEntrants } from "./final-standings";
export {
  combined,
  type Fixture,
  type GameResult,
  matchesIn,
  type PairRecord,
  type PlayedFixture,
  reversed,
  type Score,
  scoreOf,
} from "./fixture";
export * from "./league";
export { CONVINCING_LLR } from "./likelihood";
export * from "./pairing";
export { rankRanges } from "./rank-ranges";
export * from "./ratings";
export * from "./splits";
export * from "./table-final";
export { TIE_BREAKS, TOURNAMENT_FORMATS, type TournamentFormat } from "./tournament/formats";
export type { Pairing } from "./tournament/series";
export * from "./tournament/state";
export * from "./tuning";
export * from "./wording";
