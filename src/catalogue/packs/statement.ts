import { ALL_LEAGUES, isLeague, packUrl, unknownChoice } from "@/engine";
import { BadPack, type PackFiles, textOf } from "./files";

const STATEMENT = /^statement(\.[a-z]{2})?\.md$/;
const FENCE = /^<!-- (?:(leagues|hints|beating): (.+)|end) -->$/;

const UNWRITTEN = "This game's author has not written its rules down.";

/** The site serves a pack's images, so links to them are made to lead there. */
export function statementOf(files: PackFiles, locale?: string): string {
  const text = textOf(files, `statement.${locale}.md`) ?? textOf(files, "statement.md");
  return (text ?? UNWRITTEN).replace(
    /(?<=\]\(<?|\]: )(\.\/)?images\//g,
    packUrl(files.hash, "images/"),
  );
}

export function checkStatements(files: PackFiles): void {
  for (const path of files.paths.filter((each) => STATEMENT.test(each))) {
    const flaw = fenceFlaw(textOf(files, path) ?? "");
    if (flaw) throw new BadPack(`${path}, ${flaw}`);
  }
}

function fenceFlaw(text: string): string | undefined {
  const fences = text.split("\n").flatMap((line, index) => {
    const [fence, kind, list = ""] = FENCE.exec(line) ?? [];
    return fence ? { place: `line ${index + 1}`, kind, list } : [];
  });
  for (const [index, { place, kind, list }] of fences.entries()) {
    if (index % 2 === 1) continue;
    if (!kind) return `${place}: This ends a part, but none is open.`;
    const next = fences[index + 1];
    if (!next || next.kind) return `${place}: This part has no <!-- end --> of its own.`;
    const stranger = list.split(" ").find((id) => kind !== "beating" && !isLeague(id));
    if (stranger !== undefined)
      return `${place}: ${unknownChoice("league", stranger, ALL_LEAGUES)}`;
  }
  return undefined;
}
