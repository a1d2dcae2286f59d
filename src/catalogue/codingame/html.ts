// Turns CodinGame's HTML into Markdown or plain text. None of the HTML itself is left.
import Turndown from "turndown";

const DROPPED = ["SCRIPT", "STYLE", "TITLE", "IFRAME", "OBJECT", "NOSCRIPT", "TEMPLATE", "SVG"];
/** CodinGame's own tags for the words of a protocol. */
const CODE_TAGS = ["ACTION", "CONST", "VAR"];
/** Turndown leaves these. "MOVE <x>" would be HTML again, and a link after a "!" a picture. */
const OTHER_MARKS = /[<~]|&(?=#?\w+;)|!$/g;
const WEB_ADDRESS = /^https?:\/\//i;

/** Gives the path in the pack of a picture that the HTML names, if it can be had. */
type PlaceImage = (source: string) => string | undefined;

function tagged(...names: string[]): (node: HTMLElement) => boolean {
  return (node) => names.includes(node.nodeName.toUpperCase());
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function link(text: string, address: string): string {
  return `[${text}](<${address.replace(/[<>\\\s]/g, encodeURIComponent)}>)`;
}

function newConverter(): Turndown {
  return new Turndown({ headingStyle: "atx", bulletListMarker: "-", emDelimiter: "*" })
    .addRule("dropped", { filter: tagged(...DROPPED), replacement: () => "" })
    .addRule("links", { filter: "a", replacement: (text) => text });
}

/** Each row is one line by now. Markdown's tables must have a heading, so the first row is that. */
function table(text: string, node: HTMLElement): string {
  const [heading = "", ...rows] = text.split("\n").filter((line) => line.trim());
  const rule = `|${" --- |".repeat(node.querySelector("tr")?.children.length ?? 1)}`;
  return `\n\n${[heading, rule, ...rows].join("\n")}\n\n`;
}

function addTables(converter: Turndown): void {
  converter
    .addRule("cells", {
      filter: ["td", "th"],
      replacement: (text) => ` ${oneLine(text).replaceAll("|", "\\|")} |`,
    })
    .addRule("rows", { filter: "tr", replacement: (text) => `\n|${text}\n` })
    .addRule("tables", { filter: "table", replacement: table });
}

function addWords(converter: Turndown): void {
  converter
    .addRule("keywords", { filter: tagged("KEYWORD"), replacement: (text) => `**${text}**` })
    .addRule("protocol words", {
      filter: tagged(...CODE_TAGS),
      replacement: (_, node) => `\`${oneLine(node.textContent ?? "").replaceAll("`", "'")}\``,
    })
    .addRule("listings", {
      filter: "pre",
      replacement(_, node) {
        for (const each of Array.from(node.querySelectorAll("br"))) each.replaceWith("\n");
        return `\n\n${(node.textContent ?? "").trimEnd().replace(/^/gm, "    ")}\n\n`;
      },
    })
    // The page around a statement has the only heading of the first rank.
    .addRule("sections", {
      filter: ["h1", "h2"],
      replacement: (text) => `\n\n## ${oneLine(text)}\n\n`,
    })
    .addRule("titles", {
      filter: (node) => node.nodeName === "DIV" && node.classList.contains("title"),
      replacement: (text) => `\n\n### ${oneLine(text)}\n\n`,
    });
}

export function markdownOf(html: string, placeImage: PlaceImage): string {
  const converter = newConverter();
  const escapeMarkdown = converter.escape;
  converter.escape = (text) => escapeMarkdown(text).replace(OTHER_MARKS, "\\$&");
  addTables(converter);
  addWords(converter);
  converter
    .addRule("web links", {
      filter: (node) => node.nodeName === "A" && WEB_ADDRESS.test(node.getAttribute("href") ?? ""),
      replacement: (text, node) => link(oneLine(text), node.getAttribute("href") ?? ""),
    })
    .addRule("images", {
      filter: "img",
      replacement(_, node) {
        const source = node.getAttribute("src") ?? "";
        const words = converter.escape(oneLine(node.getAttribute("alt") ?? ""));
        // The site loads nothing from elsewhere, so a picture on the web becomes a link to it.
        if (WEB_ADDRESS.test(source)) return link(words || "Picture", source);
        const file = placeImage(source);
        return file ? `![${words}](${file})` : "";
      },
    });
  return converter.turndown(html);
}

/** On one line, with no headings and no pictures. */
export function plainTextOf(html: string): string {
  const converter = newConverter()
    .addRule("marks", { filter: ["b", "strong", "i", "em", "code"], replacement: (text) => text })
    .addRule("unread", { filter: ["h1", "h2", "h3", "img", "hr"], replacement: () => " " });
  converter.escape = (text) => text;
  return oneLine(converter.turndown(html).replace(/\p{Cc}/gu, " "));
}
