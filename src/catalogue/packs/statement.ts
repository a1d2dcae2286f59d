import { ALL_LEAGUES, isAbove, isLeague, type League, packUrl, unknownChoice } from "@/engine";
import { statementFileIn, statementFiles } from "../statement-files";
import { BadPack, type PackFiles, textOf } from "./files";

/** As people type one: with spare spaces, or commas between the leagues. Four spaces start code. */
const FENCE = /^ {0,3}<!--\s*(?:(leagues|hints|beating|news)\s*:(.+)|end\s*)-->\s*$/;

const UNWRITTEN = "This game's author has not written its rules down.";

interface Fence {
  /** The one that ends a part has none. */
  kind?: string;
  names: string[];
}

function fenceOn(line: string): Fence | undefined {
  const [fence, kind, list = ""] = FENCE.exec(line) ?? [];
  if (!fence) return undefined;
  return { kind, names: kind === "beating" ? [list.trim()] : list.trim().split(/[\s,]+/) };
}

/** A league that a ladder has above the pack's `last` plays by that one's rules, so it reads them too. */
function tidied(line: string, last: League): string {
  const fence = fenceOn(line);
  if (!fence?.kind) return fence ? "<!-- end -->" : line;
  const { kind, names } = fence;
  const above = names.includes(last) ? ALL_LEAGUES.filter((other) => isAbove(other, last)) : [];
  const isExcerpt = kind === "beating" || kind === "news";
  return `<!-- ${kind}: ${[...names, ...(isExcerpt ? [] : above)].join(" ")} -->`;
}

/** The site serves a pack's images, so links to them are made to lead there. */
export function statementOf(files: PackFiles, last: League, locale?: string): string {
  return (textOf(files, statementFileIn(files.paths, locale)) ?? UNWRITTEN)
    .split("\n")
    .map((line) => tidied(line, last))
    .join("\n")
    .replace(/(?<=\]\(<?|\]: )(\.\/)?images\//g, packUrl(files.hash, "images/"));
}

export function checkStatements(files: PackFiles): void {
  for (const path of statementFiles(files.paths)) {
    const flaw = fenceFlaw(textOf(files, path) ?? "");
    if (flaw) throw new BadPack(`${path}, ${flaw}`);
  }
}

function fenceFlaw(text: string): string | undefined {
  const fences = text.split("\n").flatMap((line, index) => {
    const fence = fenceOn(line);
    return fence ? { place: `line ${index + 1}`, ...fence } : [];
  });
  for (const [index, { place, kind, names }] of fences.entries()) {
    if (index % 2 === 1) continue;
    if (!kind) return `${place}: This ends a part, but none is open.`;
    const next = fences[index + 1];
    if (!next || next.kind) return `${place}: This part has no <!-- end --> of its own.`;
    const stranger = names.find((id) => kind !== "beating" && !isLeague(id));
    if (stranger !== undefined)
      return `${place}: ${unknownChoice("league", stranger, ALL_LEAGUES)}`;
  }
  return undefined;
}
