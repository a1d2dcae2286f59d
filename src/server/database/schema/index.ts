export * from "./accounts";
export * from "./ladders";
export * from "./matches";
export * from "./sources";
export * from "./tests";
