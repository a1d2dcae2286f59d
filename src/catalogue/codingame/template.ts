// One statement for all levels, in which comments say which lines each level shows.
const LEVELS = /^[ \t]*<!--\s+LEAGUES\s(.*)-->[ \t]*$/m;
const BEGIN = /^\s*<!--\s+BEGIN\s(.*)-->\s*$/;
const END = /^\s*<!--\s+END\s+-->\s*$/;

function levelsIn(list = ""): number[] {
  return [...list.matchAll(/\blevel(\d+)\b/g)].map(([, number]) => Number(number));
}

export function levelsOfTemplate(template: string): number[] {
  return levelsIn(LEVELS.exec(template)?.[1]);
}

/** Parts nest, and the innermost alone decides. */
export function fillTemplate(template: string, level: number): string {
  const open: boolean[] = [];
  const shown: string[] = [];
  for (const line of template.split("\n")) {
    const begin = BEGIN.exec(line);
    if (begin) open.push(levelsIn(begin[1]).includes(level));
    else if (END.test(line)) open.pop();
    else if (open.at(-1) ?? true) shown.push(line);
  }
  return shown.join("\n");
}
