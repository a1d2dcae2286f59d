// A roster's team column: what stands in its way, and how it is carried out.

import { quote } from "@/engine";
import { nameKey } from "../accounts/names";
import { playerById } from "../accounts/players";
import type { Context, Store } from "../context";
import type { Contest, Player } from "../database/schema";
import { Refusal } from "../refusal";
import { latestSubmission } from "../submissions/records";
import { findMember, requireMember, teammatesIn } from "./members";
import type { RosterRow } from "./roster";
import { inRow } from "./sheet";
import { placeInTeam } from "./team-moves";
import { findTeam, isAlone, requireFree, requireUnlocked, teamName } from "./teams";

export interface MatchedRow extends RosterRow {
  /** Undefined for a player who is new to the site. */
  account: Player | undefined;
}

const NEWCOMER = { reference: null, status: "competing", teamId: null } as const;

/** The members of a team who are not listed under this name in the file. */
function unlistedIn(
  store: Store,
  teamId: number,
  name: string,
  listed: Map<number, string>,
): Player[] {
  return teammatesIn(store, teamId)
    .map(({ player }) => player)
    .filter(({ id }) => listed.get(id) !== nameKey(name));
}

function teamKeysOf(rows: MatchedRow[]): Map<number, string> {
  return new Map(
    rows.flatMap(({ account, team }) => (account && team ? [[account.id, nameKey(team)]] : [])),
  );
}

/** Players may rename their team, and the file's name for them then still means it. */
export function withCurrentTeamNames(
  store: Store,
  { ladderId }: Contest,
  rows: MatchedRow[],
): MatchedRow[] {
  const listed = teamKeysOf(rows);
  const current = new Map<string, string>();
  for (const { account, team } of rows) {
    const member = account && findMember(store, ladderId, account.id);
    if (!team || !member?.teamId || isAlone(store, member)) continue;
    if (unlistedIn(store, member.teamId, team, listed).length > 0) continue;
    current.set(nameKey(team), playerById(store, member.teamId).name);
  }
  return rows.map((row) => ({
    ...row,
    team: row.team && (current.get(nameKey(row.team)) ?? row.team),
  }));
}

/** By row: someone who is in the team that it would join, and whom the file does not put there. */
export function strangersInTeams(
  store: Store,
  contest: Contest,
  rows: MatchedRow[],
): Map<number, string> {
  const listed = teamKeysOf(rows);
  const strangers = new Map<number, string>();
  for (const { row, account, team: name } of rows) {
    const team = name && findTeam(store, contest, name);
    if (!team || (account && findMember(store, contest.ladderId, account.id)?.teamId === team.id))
      continue;
    const [stranger] = unlistedIn(store, team.id, name, listed);
    if (stranger) strangers.set(row, stranger.name);
  }
  return strangers;
}

/** Refuses the first row whose player can't be put in its team. */
export function checkTeams(store: Store, contest: Contest, rows: MatchedRow[]): void {
  const sizes = new Map<string, number>();
  function check(name: string, account?: Player): void {
    const team = findTeam(store, contest, name);
    const member = account && findMember(store, contest.ladderId, account.id);
    if (team && team.id === member?.teamId) return;
    requireUnlocked(contest);
    if (account) requireFree(store, member ?? { player: account, ...NEWCOMER });
    const enrolled = team ? teammatesIn(store, team.id).length : 0;
    const size = (sizes.get(nameKey(name)) ?? enrolled) + 1;
    sizes.set(nameKey(name), size);
    if (size <= contest.teamSize) return;
    const cause = enrolled === contest.teamSize ? "is full" : `would have ${size} players`;
    throw new Refusal(
      "invalid",
      `The team ${quote(name)} ${cause}, and a team has at most ${contest.teamSize}.`,
    );
  }
  for (const { row, team, account } of rows) {
    if (team) inRow(row, () => check(teamName(store, team), account));
  }
}

function hasBots(store: Store, { ladderId }: Contest, account?: Player): boolean {
  const teamId = account && findMember(store, ladderId, account.id)?.teamId;
  return Boolean(teamId && latestSubmission(store, teamId, ladderId));
}

/** The first of a new team brings their own bots to it, so those who have some go first. */
function inJoiningOrder(store: Store, contest: Contest, rows: MatchedRow[]): MatchedRow[] {
  const withBots = new Set(rows.filter(({ account }) => hasBots(store, contest, account)));
  return [...withBots, ...rows.filter((row) => !withBots.has(row))];
}

/** The rows of the players whose own bots would leave the board, as they join a team that is there. */
export function rowsLosingBots(store: Store, contest: Contest, rows: MatchedRow[]): number[] {
  const founded = new Set<string>();
  return rows.flatMap(({ row, team: name, account }) => {
    if (!name || !account || !hasBots(store, contest, account)) return [];
    const team = findTeam(store, contest, name);
    const isFounder = !team && !founded.has(nameKey(name));
    founded.add(nameKey(name));
    return isFounder || team?.id === requireMember(store, contest, account.id).teamId ? [] : row;
  });
}

/** Every row's player must be a member by now. */
export function formTeams(context: Context, contest: Contest, rows: MatchedRow[]): void {
  for (const { row, team, account } of inJoiningOrder(context, contest, rows)) {
    if (!team || !account) continue;
    inRow(row, () =>
      placeInTeam(context, contest, requireMember(context, contest, account.id), team),
    );
  }
}
