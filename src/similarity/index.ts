export type { Excerpt } from "./excerpts";
export { type Fingerprints, fingerprintsOf, likenessOf, mostAlikeFirst } from "./fingerprints";
export { closestPairs } from "./pairs";
export { type Passage, sharedPassages } from "./passages";
export { type GivenPhrases, givenPhrases } from "./phrases";
export type { CodeFile } from "./tokens";
