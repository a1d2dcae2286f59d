// What a pack can do without, but is the poorer for: its statement, bosses and pictures.
import { unescape as decodeLink } from "node:querystring";
import { textOf } from "@/catalogue/packs/files";
import type { PackKit } from "@/catalogue/packs/pack-kit";
import { statementFiles } from "@/catalogue/statement-files";
import { LEAGUE_NAMES, listed, listedLeagues, quote, type Replay } from "@/engine";
import type { Findings } from "./findings";

/** A Markdown link's address, with angle brackets or without. */
const IMAGE_LINK = /(?<=\]\(<)(?:\.\/)?images\/[^>\n]+|(?<=\]\(|\]: )(?:\.\/)?images\/[^\s)]+/g;

const MOST_NAMED = 5;

export function checkStatement(game: PackKit, findings: Findings): void {
  const { files } = game;
  if (!textOf(files, "statement.md")?.trim()) {
    findings.add("warning", "The pack has no statement.md, so players can't read the rules.");
  }
  for (const file of statementFiles(files.paths)) {
    const links = textOf(files, file)?.match(IMAGE_LINK) ?? [];
    const images = links.map((link) => decodeLink(link).replace(/^\.\//, ""));
    warnOfMissing(game, images, `${file} shows`, findings);
  }
}

export function checkGates(game: PackKit, findings: Findings): void {
  const belowTop = listedLeagues(game).slice(0, -1);
  const open = belowTop.find((league) => !game.leagues[league]?.gate);
  if (!open) return;
  const name = LEAGUE_NAMES[open];
  findings.add("warning", `${name} has no boss, so no bot can reach the leagues above it.`);
}

export function checkMap({ record }: Replay, findings: Findings): void {
  if (!record?.mapFlaw) return;
  findings.add(
    "warning",
    `An attribute of the referee's map is left out: ${record.mapFlaw}`,
    "map",
  );
}

export function checkPictures(game: PackKit, { record }: Replay, findings: Findings): void {
  if (record?.drawingFlaw) {
    const message = `The referee drew something that can't be shown: ${record.drawingFlaw}`;
    findings.add("warning", message, "drawing");
  }
  const images = (record?.steps ?? [])
    .flatMap(({ draw }) => [...(draw?.background ?? []), ...(draw?.shapes ?? [])])
    .flatMap((shape) =>
      shape.kind === "image" ? shape.src.replace(/^(images\/)?/, "images/") : [],
    );
  warnOfMissing(game, images, "The referee draws", findings);
}

function warnOfMissing(
  { files }: PackKit,
  images: string[],
  user: string,
  findings: Findings,
): void {
  const missing = [...new Set(images)].filter((path) => !files.paths.includes(path.normalize()));
  if (missing.length === 0) return;
  const names = missing.slice(0, MOST_NAMED).map(quote);
  if (missing.length > MOST_NAMED) names.push("more");
  findings.add("warning", `${user} ${listed(names)}, which the pack does not have.`, user);
}
