import type { ZodError } from "zod";

type Issue = ZodError["issues"][number];

const ISSUES_SHOWN = 3;

/** What the site calls those fields whose own names would not do. */
const FIELD_NAMES: Record<string, string> = {
  bestOf: "number for “Best of”",
  bossName: "boss's name",
  code: "join code",
  current: "current password",
  endsAt: "deadline",
  entrants: "number of bots",
  fewestFinalists: "number of finalists",
  keep: "number of versions to keep",
  matchesEach: "number of matches",
  megabytes: "quota in MB",
  opensAt: "opening time",
  playerId: "player",
  prizePlaces: "number of prize places",
  rankingMatches: "number of ranking matches",
  rounds: "number of rounds",
  siteUrl: "site's address",
  startsAt: "start",
  submissionId: "bot",
};

const FORMATS: Record<string, string> = {
  datetime: "a date with a time",
  url: "a whole web address, which starts with http:// or https://",
};

/** For a person at a form: "The number of bots must be at most 512." */
export function issuesInWords({ issues }: ZodError): string {
  return issues
    .slice(0, ISSUES_SHOWN)
    .map((issue) => `The ${fieldOf(issue)} ${demandOf(issue)}.`)
    .join(" ");
}

/** For a program's author, who needs each field's exact path and type. */
export function issuesByPath({ issues }: ZodError): string {
  return issues
    .slice(0, ISSUES_SHOWN)
    .map(({ path, message }) => `${path.join(".") || "input"}: ${message}`)
    .join("; ");
}

function fieldOf({ path }: Issue): string {
  const keys = path.map(String);
  return keys.map((key) => FIELD_NAMES[key]).find(Boolean) ?? (keys.join(" ") || "request");
}

function demandOf(issue: Issue): string {
  switch (issue.code) {
    case "too_big": {
      const most = issue.maximum.toLocaleString("en");
      return issue.origin === "string"
        ? `is too long: it has over ${most} characters`
        : `must be at most ${most}`;
    }
    case "too_small":
      return `must be at least ${issue.minimum.toLocaleString("en")}`;
    case "not_multiple_of":
      return issue.divisor === 2 ? "must be even" : `must be a multiple of ${issue.divisor}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "invalid_format":
      return `must be ${FORMATS[issue.format] ?? "written another way"}`;
    case "invalid_type":
      return ["number", "int"].includes(issue.expected)
        ? "must be a whole number"
        : "is missing or of the wrong kind";
    default:
      return "is not valid";
  }
}
