import { quote } from "@/engine";
import { nameKey } from "../accounts/names";
import { whyReserved } from "../accounts/reserved-names";
import type { Context, Store } from "../context";
import { lookup } from "../database/prepared";
import { type Contest, identities, members, type Player } from "../database/schema";
import { contestBySlug } from "./contests";
import { type Member, membersOf } from "./members";
import type { RosterRow } from "./roster";
import { matchRows } from "./roster-accounts";
import { checkTeams, rowsLosingBots, strangersInTeams } from "./roster-teams";
import { rowFault } from "./sheet";

export interface RosterUpload {
  ladder: string;
  base64: string;
}

export interface PreviewRow extends RosterRow {
  /** An account of this name or address exists, and joins the contest. */
  hasAccount: boolean;
  /** What the organiser should look at before importing. */
  warnings: string[];
  /** The account has another reference, and so may be a namesake's, or the team has others in it. An import needs confirming. */
  isDoubtful: boolean;
}

/** An e-mail address or a student number, which is not for a public leaderboard. */
const LOOKS_LIKE_A_REFERENCE = /^\S+@\S+\.\S+$|^\p{L}{0,2}\d[\d .-]{3,}$/u;

/** Whether two spellings are one reference, as addresses are whatever their case. */
function referenceKey(reference: string): string {
  return reference.toLowerCase();
}

const selectOwnIdentities = lookup(identities, "playerId");

/** What an import would do. It changes nothing. */
export function previewRoster(context: Context, { ladder, base64 }: RosterUpload): PreviewRow[] {
  const contest = contestBySlug(context, ladder);
  const rows = matchRows(context, contest, base64);
  checkTeams(context, contest, rows);
  const losingBots = rowsLosingBots(context, contest, rows);
  const strangers = strangersInTeams(context, contest, rows);
  const holders = holdersOfReferences(rows, membersOf(context, contest.ladderId));
  return rows.map(({ account, ...row }) => {
    const reserved = !account && whyReserved(context, row.name);
    if (reserved) throw rowFault(row.row, `${reserved} Add a last name or an initial.`);
    const clash = account && clashingReference(context, contest, account, row);
    const sharer = holders
      .get(referenceKey(row.reference ?? ""))
      ?.find((name) => nameKey(name) !== nameKey(row.name));
    const stranger = strangers.get(row.row);
    const warnings = [
      clash && `The account of this name has the reference ${quote(clash)}. Is it someone else's?`,
      stranger && `This team exists, with ${quote(stranger)} in it, and they will share its code.`,
      account &&
        account.nameKey !== nameKey(row.name) &&
        `This address has the account ${quote(account.name)}, which keeps its name.`,
      losingBots.includes(row.row) && "Their own bots leave the board when they join this team.",
      sharer && `${quote(sharer)} has the same reference.`,
      account?.state === "disabled" &&
        "This account is disabled, and can't take part until it is enabled.",
      account?.isOrganiser && "This is an organiser, who plays out of competition.",
      LOOKS_LIKE_A_REFERENCE.test(row.name) &&
        "This looks like an address or a number, and names are public. Has the file a name column?",
    ].filter((warning) => typeof warning === "string");
    return {
      ...row,
      hasAccount: account !== undefined,
      warnings,
      isDoubtful: Boolean(clash || stranger),
    };
  });
}

/** The names that have each reference, in the file or among the members whom it does not list. */
function holdersOfReferences(rows: RosterRow[], enrolled: Member[]): Map<string, string[]> {
  const listed = new Set(rows.flatMap(({ name, reference }) => (reference ? nameKey(name) : [])));
  const others = enrolled
    .filter(({ player }) => !listed.has(player.nameKey))
    .map(({ player, reference }) => ({ name: player.name, reference }));
  const holders = new Map<string, string[]>();
  for (const { name, reference } of [...rows, ...others]) {
    if (!reference) continue;
    const key = referenceKey(reference);
    // Two are enough to name one other than a row's own.
    holders.set(key, [...(holders.get(key) ?? []), name].slice(0, 2));
  }
  return holders;
}

const selectMemberships = lookup(members, "playerId");

/** The account's reference in this contest, or else in others, if the row's is none of them. */
function clashingReference(
  store: Store,
  contest: Contest,
  account: Player,
  { reference, email }: RosterRow,
): string | undefined {
  const vouched = selectOwnIdentities(store).get({ playerId: account.id })?.email;
  if (email && vouched) return vouched === email ? undefined : vouched;
  if (!reference) return undefined;
  const memberships = selectMemberships(store).all({ playerId: account.id });
  const here = memberships.find(({ ladderId }) => ladderId === contest.ladderId)?.reference;
  const known = here ? [here] : memberships.flatMap((member) => member.reference ?? []);
  return known.map(referenceKey).includes(referenceKey(reference)) ? undefined : known[0];
}
