// What GHC must be told of a bot, which cabal or stack would tell it.
import { entryText, foldersAround, nearestFirst, textsOf } from "./files";
import type { Project } from "./toolchain";

/** What GHC2021 turns on that a bot may need. Compilers before 9.2 don't know that name. */
const GHC2021 = `BangPatterns BinaryLiterals ConstraintKinds DeriveFoldable DeriveFunctor
  DeriveGeneric DeriveTraversable EmptyCase ExistentialQuantification FlexibleContexts
  FlexibleInstances GADTSyntax GeneralizedNewtypeDeriving ImportQualifiedPost InstanceSigs
  KindSignatures MultiParamTypeClasses NumericUnderscores RankNTypes ScopedTypeVariables
  StandaloneDeriving TupleSections TypeApplications TypeOperators`.split(/\s+/);
const GHC2024 = [...GHC2021, "DataKinds", "DerivingStrategies", "GADTs", "LambdaCase"];

/** A field's value goes on over the lines that hold no other field. */
const EXTENSIONS_FIELD = /^[ \t]*default-extensions:(.*(?:\n[ \t,-][^:\n]*$)*)/gim;

function extensionsIn(manifest: string): string[] {
  const text = manifest.replace(/(?:--|#).*/g, "");
  const listed = [...text.matchAll(EXTENSIONS_FIELD)].flatMap(
    ([, list = ""]) => list.match(/\b[A-Z]\w+/g) ?? [],
  );
  const edition = /language:\s*(GHC\d+)/i.exec(text)?.[1];
  return [...(edition ? [edition] : []), ...listed].flatMap((name) => {
    if (name === "GHC2021") return GHC2021;
    return name === "GHC2024" ? GHC2024 : name;
  });
}

/** Where its modules are, and the extensions that its manifest turns on. */
export function projectFlags(project: Project): string[] {
  const manifests = [...textsOf(project, /^(?:[^/]+\.cabal|package\.yaml)$/).values()];
  return [
    "-i",
    ...foldersAround(nearestFirst(project, /\.l?hs$/)).map((folder) => `-i./${folder}`),
    ...[...new Set(manifests.flatMap(extensionsIn))].map((name) => `-X${name}`),
  ];
}

/** Pragmas and the preprocessor's lines go too. Block comments nest. */
function withoutLeadingComments(text: string): string {
  const outside = /\s+|(?:--|#).*|\{-/y;
  const inside = /\{-|-\}/g;
  let index = 0;
  let depth = 0;
  for (;;) {
    const pattern = depth > 0 ? inside : outside;
    pattern.lastIndex = index;
    const token = pattern.exec(text)?.[0];
    if (!token) return text.slice(index);
    index = pattern.lastIndex;
    if (token === "{-") depth++;
    if (token === "-}") depth--;
  }
}

/** A file with no header is the module Main. */
export function entryModule(project: Project): string {
  const header = /^module\s+([\p{L}\d_.]+)/u.exec(withoutLeadingComments(entryText(project)));
  return header?.[1] ?? "Main";
}
