export * from "./accounts";
export * from "./contests";
export * from "./ladders";
export * from "./matches";
export * from "./organising";
export * from "./plans";
export * from "./sources";
export * from "./tests";
