import { act, titleOf } from "../accounts/action-log";
import { createSignInToken } from "../accounts/links";
import { findPerson, insertPerson, type User } from "../accounts/players";
import type { Context, Store } from "../context";
import { type Download, toCsv } from "../queries/exports";
import { Refusal } from "../refusal";
import { addMember, contestBySlug } from "./members";
import { type RosterRow, readRoster } from "./roster";

interface RosterUpload {
  ladder: string;
  base64: string;
}

export interface PreviewRow extends RosterRow {
  /** An account of this name exists. It joins the contest, and no link is made for it. */
  hasAccount: boolean;
}

export interface Enrolment {
  players: (PreviewRow & { signInLink: string | null })[];
  /** The same, to save: the links are not shown again. */
  download: Download;
}

/** What an import would do. It changes nothing. */
export function previewRoster(store: Store, { ladder, base64 }: RosterUpload): PreviewRow[] {
  contestBySlug(store, ladder);
  const roster = readRoster(Buffer.from(base64, "base64"));
  if (!roster.ok) throw new Refusal("invalid", roster.message);
  return roster.value.map((row) => ({
    ...row,
    hasAccount: findPerson(store, row.name) !== undefined,
  }));
}

/** Makes the accounts that are missing and enrols everyone, all or nothing. */
export function importRoster(
  context: Context,
  organiser: User,
  upload: RosterUpload & { siteUrl: string },
): Enrolment {
  const ladder = contestBySlug(context, upload.ladder);
  const rows = previewRoster(context, upload);
  const text = `enrolled ${rows.length} players in ${titleOf(ladder)} from a roster`;
  const players = act(context, organiser, { text }, () =>
    rows.map((row) => {
      const { id } =
        findPerson(context, row.name) ??
        insertPerson(context, { name: row.name, isOrganiser: false });
      addMember(context, ladder, id, row.reference ?? undefined);
      // A link to an existing account would hand it to whoever shares its name.
      const link = row.hasAccount
        ? null
        : new URL(`/link/${createSignInToken(context, id)}`, upload.siteUrl);
      return { ...row, signInLink: link?.href ?? null };
    }),
  );
  const cells = players.map(({ name, reference, signInLink }) => ({ name, reference, signInLink }));
  const csv = toCsv(["name", "reference", "signInLink"], cells);
  return {
    players,
    download: { fileName: `${ladder.slug}-links.csv`, mediaType: "text/csv", text: csv },
  };
}
