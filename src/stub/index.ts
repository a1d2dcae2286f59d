// Starters from a stub, which describes a game's input and output. docs/stubs.md has the language.
export { parseStub } from "./parse";
export { writeStarter } from "./starter";
export type { Stub } from "./syntax";
