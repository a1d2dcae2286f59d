import { act } from "../accounts/action-log";
import { awaitsFirstSignIn, createSignInToken, revokeLinks } from "../accounts/links";
import { insertPerson, type User } from "../accounts/players";
import type { Context, Store } from "../context";
import type { Contest, Player } from "../database/schema";
import { Refusal } from "../refusal";
import { contestBySlug, correction } from "./contests";
import { type Download, toCsv } from "./csv";
import { addMember, type Member, membersOf, updateMember } from "./members";
import { accountOf } from "./roster-accounts";
import { type PreviewRow, previewRoster, type RosterUpload } from "./roster-preview";
import { formTeams } from "./roster-teams";

export interface Slip {
  name: string;
  reference: string | null;
  /** Null for a player who has a way in already. */
  signInLink: string | null;
}

export interface Enrolment<Row extends Slip = Slip> {
  players: Row[];
  /** The same, to save: only the links' hashes are stored. */
  download: Download;
}

function signInLink(store: Store, { ladderId }: Contest, player: Player, siteUrl: string): string {
  return new URL(`/link/${createSignInToken(store, player.id, ladderId)}`, siteUrl).href;
}

function withDownload<Row extends Slip>(slug: string, slips: Row[]): Enrolment<Row> {
  const cells = slips.map(({ name, reference, signInLink }) => ({ name, reference, signInLink }));
  const text = toCsv(["name", "reference", "signInLink"], cells);
  return {
    players: slips,
    download: { fileName: `${slug}-links.csv`, mediaType: "text/csv", text },
  };
}

/** Gives the row's account, which is made if there is none. */
function enrol(context: Context, contest: Contest, row: PreviewRow): Player {
  const { name, reference, email } = row;
  const player =
    accountOf(context, row) ??
    insertPerson(context, { name, isOrganiser: false, isUnclaimed: true });
  addMember(context, contest, player);
  if (reference) updateMember(context, contest.ladderId, player.id, { reference, email });
  return player;
}

/**
 * Makes the accounts that are missing and enrols everyone, all or nothing. Links from an earlier
 * import go on working, since their slips may have been handed out.
 */
export function importRoster(
  context: Context,
  organiser: User,
  upload: RosterUpload & { siteUrl: string; isConfirmed?: boolean },
): Enrolment<PreviewRow & Slip> {
  const contest = contestBySlug(context, upload.ladder);
  const rows = previewRoster(context, upload);
  const doubtful = rows.find(({ isDoubtful }) => isDoubtful);
  if (doubtful && !upload.isConfirmed) {
    const advice = "Change the file, or confirm that this is as you mean it.";
    throw new Refusal("conflict", `Row ${doubtful.row}: ${doubtful.warnings[0]} ${advice}`);
  }
  const text = `enrolled ${rows.length} players in “${contest.name}” from a roster`;
  return act(context, organiser, correction(contest, text), () => {
    const enrolled = rows.map((row) => ({ ...row, account: enrol(context, contest, row) }));
    formTeams(context, contest, enrolled);
    const slips = enrolled.map(({ account, ...row }) => ({
      ...row,
      signInLink: awaitsFirstSignIn(account)
        ? signInLink(context, contest, account, upload.siteUrl)
        : null,
    }));
    return withDownload(upload.ladder, slips);
  });
}

/** New links for the members who have never signed in. Their earlier ones stop working. */
export function reissueLinks(
  context: Context,
  organiser: User,
  { ladder, siteUrl }: { ladder: string; siteUrl: string },
): Enrolment {
  const contest = contestBySlug(context, ladder);
  const due = membersOf(context, contest.ladderId).filter(({ player }) =>
    awaitsFirstSignIn(player),
  );
  if (due.length === 0) throw new Refusal("conflict", "Everyone in this contest has signed in.");
  const reissue = ({ player, reference }: Member): Slip => {
    revokeLinks(context, player.id);
    return {
      name: player.name,
      reference,
      signInLink: signInLink(context, contest, player, siteUrl),
    };
  };
  const text = `issued new sign-in links for ${due.length} players in “${contest.name}”`;
  return act(context, organiser, { text }, () => withDownload(ladder, due.map(reissue)));
}
