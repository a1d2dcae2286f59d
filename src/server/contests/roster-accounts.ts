// Which account each row of a roster means.

import { findPerson, playerById } from "../accounts/players";
import type { Context } from "../context";
import { lookup } from "../database/prepared";
import { type Contest, identities, members, type Player } from "../database/schema";
import { Refusal } from "../refusal";
import { type RosterRow, readRoster } from "./roster";
import { type MatchedRow, withCurrentTeamNames } from "./roster-teams";
import { rowFault } from "./sheet";
import { hasTeams } from "./teams";

const selectIdentities = lookup(identities, "email");
const selectMembers = lookup(members, "email");

/** Only where a provider vouches for addresses does one mean a person. Elsewhere it may be a parent's. */
function addressOf({ signInProvider }: Context, { email }: RosterRow): string | undefined {
  return signInProvider && email;
}

/** Whoever has signed in with the row's address or had it on a roster, or else the account of its name. */
export function accountOf(context: Context, row: RosterRow): Player | undefined {
  const email = addressOf(context, row);
  const holder =
    email && (selectIdentities(context).get({ email }) ?? selectMembers(context).get({ email }));
  return holder ? playerById(context, holder.playerId) : findPerson(context, row.name);
}

export function matchRows(context: Context, contest: Contest, base64: string): MatchedRow[] {
  const roster = readRoster(Buffer.from(base64, "base64"));
  if (!roster.ok) throw new Refusal("invalid", roster.message);
  const firstRows = new Map<number | string, number>();
  const rows = roster.value.map((row) => {
    const account = accountOf(context, row);
    const person = account?.id ?? addressOf(context, row) ?? `row ${row.row}`;
    const earlier = firstRows.get(person);
    if (earlier)
      throw rowFault(row.row, `This is the same address or account as in row ${earlier}.`);
    firstRows.set(person, row.row);
    return { ...row, team: hasTeams(contest) ? row.team : undefined, account };
  });
  return withCurrentTeamNames(context, contest, rows);
}
