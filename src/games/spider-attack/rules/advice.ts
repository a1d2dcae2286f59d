import { LEAGUE_NAMES, RULES_LEAGUES, type RulesLeague } from "@/engine";
import { RULE_SETS } from "../constants";

/** A slip shows in the first few words, and a bot's line may be very long. */
const LONGEST_EXAMINED = 200;

/** For lines that begin like a command. The first that fits is given. */
const SLIPS: readonly [RegExp, string][] = [
  [/^\s/, "Remove the space before the command."],
  [/^(WIND|SHIELD|CONTROL)/i, "Start a spell with the word SPELL, as in SPELL WIND x y."],
  [/^(?!WAIT|MOVE|SPELL)|^SPELL\s+[A-Z]*[a-z]/, "Write the keywords in capital letters."],
  [/[^\S \t\v\f]/, "Separate the words with plain spaces."],
  [/^WAIT/, "Write WAIT alone, or put a space between it and a message."],
  [/^SPELL(?!\s+(WIND|SHIELD|CONTROL)\b)/, "After SPELL, put a space and the name of a spell."],
  [/\d\.\d/, "Coordinates are whole numbers: round them before you print them."],
  [/NaN|nan|undefined|None/, "One of the values is not a number: check how you work it out."],
  [/[,()[\]]/, "Write the numbers with no commas or brackets."],
  [/\d{10}/, "Every number must lie between -2147483648 and 2147483647."],
  [/^SPELL\s+SHIELD/, "SHIELD takes one whole number: the id of its target."],
  [/^SPELL\s+CONTROL/, "CONTROL takes three whole numbers: the id of its target, then x and y."],
  [/^/, "Give x and then y in plain digits, each after a space, and a space before any message."],
];

/** The likely fix for a line that is not a command, unless it looks nothing like one. */
export function likelyFix(line: string, league: RulesLeague): string | undefined {
  const start = line.slice(0, LONGEST_EXAMINED);
  if (!/^\s*(WAIT|MOVE|SPELL|WIND|SHIELD|CONTROL)/i.test(start)) return undefined;
  return lockedSpellFix(start, league) ?? SLIPS.find(([slip]) => slip.test(start))?.[1];
}

function lockedSpellFix(line: string, league: RulesLeague): string | undefined {
  const named = /^\s*(?:SPELL\s+)?(\w+)/i.exec(line)?.[1]?.toUpperCase();
  const hasIt = (other: RulesLeague): boolean =>
    RULE_SETS[other].spells.some((spell) => spell === named);
  const unlocking = RULES_LEAGUES.find(hasIt);
  if (!unlocking || hasIt(league)) return undefined;
  return `${named} unlocks in ${LEAGUE_NAMES[unlocking]}, so it cannot be cast in ${LEAGUE_NAMES[league]}.`;
}
