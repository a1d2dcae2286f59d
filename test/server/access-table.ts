// Every procedure, with an input that names something of Ada's, and what comes of calling it as a
// visitor, as Ada, as another player and as an organiser. `more` has other inputs worth reading.

import { markContest, PASSWORD, passDeadline } from "../support/busy-contest";
import { inHours } from "../support/contest";
import { digitsPack, uploadPack } from "../support/packs";
import { zipOf } from "../support/zips";

const ANYONE = { visitor: "ok", owner: "ok", rival: "ok", organiser: "ok" };
const PLAYERS = { ...ANYONE, visitor: "UNAUTHORIZED" };
const OWNER_AND_ORGANISERS = { ...PLAYERS, rival: "NOT_FOUND" };
const OWNER = { ...OWNER_AND_ORGANISERS, organiser: "NOT_FOUND" };
const ORGANISERS = { ...PLAYERS, owner: "FORBIDDEN", rival: "FORBIDDEN" };

const noInput = () => undefined;
const address = (it) => it.address;
const contest = (it) => ({ ladder: it.slug });
const ada = (it) => ({ id: it.users.owner.id });
const idOf = (thing) => (it) => ({ id: it[thing] });
const plus = (input, fields) => (it) => ({ ...input(it), ...fields });
const newcomer = (_it, role) => ({ name: `friend of ${role}`, password: PASSWORD });
const upload = plus(address, { language: "python", source: "{}" });
const roster = plus(contest, { base64: btoa("name\neve\n"), siteUrl: "https://class.example" });
const later = () => inHours(20).toISOString();

function endedContest(it) {
  passDeadline(it, it.slug);
  return contest(it);
}

function closedLeague(it) {
  it.sqlite.prepare("update ladder_leagues set is_open = 0 where league = 'silver'").run();
  return { ...contest(it), league: "silver" };
}

function runningTournament(it) {
  it.sqlite.prepare("update series set status = 'running' where id = ?").run(it.tournament);
  return { id: it.tournament };
}

function failedMatch(it) {
  it.sqlite
    .prepare("update matches set status = 'failed', kind = 'check' where id = ?")
    .run(it.match);
  return { id: it.match, seat: 0 };
}

function failedBuild(it) {
  it.sqlite
    .prepare("update submissions set stage = 'building', failure = '' where id = ?")
    .run(it.oldBot);
  return { id: it.oldBot };
}

/** Whoever is refused is refused before anything is looked at, so only the organiser needs one. */
async function unmarkedPupil(it, role) {
  const playerId = it.users.owner.id;
  if (role === "organiser") {
    it.core.setDisabled(it.teacher, playerId, true);
    await markContest(it);
    it.core.setDisabled(it.teacher, playerId, false);
  }
  return { ...contest(it), playerId };
}

async function ladderOfPack(it) {
  const { game, version } = await uploadPack(it.core, it.teacher);
  return { ladder: game, version };
}

const everyLeague = () => ["wood-2", "wood-1", "bronze", "silver"].map((league) => ({ league }));
const matchFilters = (it) => [
  ...everyLeague(),
  { game: undefined, ladder: undefined },
  { playerId: it.entrantId },
  { playerId: it.entrantId, result: "win" },
  { submissionId: it.bot },
  { seriesId: it.comparison },
  { seriesId: it.tournament },
  // A marking is the next series after the finished contest's final.
  { seriesId: it.tournament + 2 },
];

export const ACCESS_TABLE = {
  "accounts.me": [ANYONE, noInput],
  "accounts.current": [PLAYERS, noInput],
  "accounts.profile": [ANYONE, ada],
  "accounts.register": [ANYONE, newcomer],
  "accounts.registerForToken": [ANYONE, newcomer],
  "accounts.signInForToken": [ANYONE, () => ({ name: "ada", password: PASSWORD })],
  "accounts.changePassword": [PLAYERS, () => ({ current: PASSWORD, next: "battery staple" })],
  "accounts.becomeOrganiser": [{ ...ORGANISERS, organiser: "FORBIDDEN" }, () => ({ token: "x" })],
  "accounts.exportData": [PLAYERS, noInput],
  "accounts.storage": [PLAYERS, noInput],
  "accounts.eraseOldSources": [PLAYERS, () => ({ keep: 10 })],
  "accounts.delete": [PLAYERS, () => ({ password: PASSWORD })],
  "accounts.previewLink": [ANYONE, (it) => ({ token: it.link })],
  "accounts.identity": [PLAYERS, noInput],
  "accounts.confirmLinking": [{ ...OWNER, owner: "NOT_FOUND" }, () => ({ password: PASSWORD })],
  "accounts.unlinkIdentity": [PLAYERS, noInput],
  "accounts.sessions": [PLAYERS, noInput],
  "accounts.endSession": [PLAYERS, idOf("session")],
  "accounts.tokens": [PLAYERS, noInput],
  "accounts.createToken": [PLAYERS, () => ({ name: "desk" })],
  "accounts.revokeToken": [OWNER, idOf("token")],

  "games.titles": [ANYONE, noInput],
  "games.list": [ANYONE, noInput],
  "games.overview": [ANYONE, address],
  "games.statement": [ANYONE, address, everyLeague],
  "games.locales": [ANYONE, address],
  "games.excerpts": [ANYONE, address, () => [{}, { locale: "fr" }]],
  "games.starters": [ANYONE, address],
  "games.ratingHistory": [ANYONE, (it) => ({ ...it.address, playerId: it.entrantId })],
  "games.climb": [ANYONE, (it) => ({ ...it.address, playerId: it.entrantId })],
  "games.leaderboards": [ANYONE, address, () => [{}, { search: "ada" }]],
  "games.leaderboard": [ANYONE, address, () => [...everyLeague(), { search: "ada" }]],

  "submissions.submit": [PLAYERS, upload],
  "submissions.status": [ANYONE, idOf("bot")],
  "submissions.report": [ANYONE, idOf("bot")],
  "submissions.watch": [ANYONE, idOf("bot")],
  "submissions.breakdown": [ANYONE, idOf("bot")],
  "submissions.versions": [PLAYERS, address],
  "submissions.resubmit": [OWNER, idOf("bot")],
  "submissions.relabel": [OWNER, plus(idOf("bot"), { name: "Beam" })],
  "submissions.source": [{ ...PLAYERS, rival: "FORBIDDEN" }, idOf("bot")],
  // Ada's third version did not build.
  "submissions.eraseSource": [OWNER, (it) => ({ id: it.bot + 1 })],

  "matches.list": [ANYONE, address, matchFilters],
  "matches.get": [ANYONE, idOf("match")],
  "matches.replay": [ANYONE, idOf("match")],
  "matches.featured": [ANYONE, () => ({})],

  "tests.opponents": [PLAYERS, address],
  "tests.start": [PLAYERS, (it) => ({ ...upload(it), opponent: it.bot })],
  "tests.list": [PLAYERS, address],
  "tests.get": [OWNER_AND_ORGANISERS, idOf("draft")],
  "tests.watch": [OWNER_AND_ORGANISERS, idOf("draft")],
  "tests.replay": [OWNER_AND_ORGANISERS, idOf("draft")],

  "comparisons.start": [OWNER, (it) => ({ newId: it.bot, oldId: it.oldBot })],
  "comparisons.stop": [OWNER_AND_ORGANISERS, idOf("comparison")],
  "comparisons.list": [PLAYERS, address],
  "comparisons.get": [OWNER_AND_ORGANISERS, idOf("comparison")],
  "comparisons.watch": [OWNER_AND_ORGANISERS, idOf("comparison")],

  "tournaments.list": [ANYONE, contest],
  "tournaments.get": [ANYONE, idOf("tournament")],
  "tournaments.watch": [ANYONE, idOf("tournament")],
  "tournaments.games": [ANYONE, plus(idOf("tournament"), { round: 0, pairing: 0 })],
  "tournaments.create": [ORGANISERS, plus(contest, { name: "Plate", format: "knockout" })],
  "tournaments.stop": [ORGANISERS, runningTournament],

  "contests.list": [ANYONE, noInput, ({ game }) => [{ game: game.id }]],
  "contests.get": [ANYONE, contest],
  "contests.results": [ANYONE, (it) => ({ ladder: it.finished }), (it) => [contest(it)]],
  "contests.finalLog": [ANYONE, (it) => ({ ladder: it.finished }), (it) => [contest(it)]],
  "contests.join": [PLAYERS, (it) => ({ ladder: it.slug, code: it.joinCode })],
  "contests.create": [
    ORGANISERS,
    (it) => ({ name: "Cup", game: it.game.id, startsAt: inHours(1).toJSON(), endsAt: later() }),
  ],
  "contests.moveDeadline": [ORGANISERS, plus(contest, { endsAt: later() })],
  "contests.edit": [ORGANISERS, plus(contest, { name: "Summer Cup" })],
  "contests.setArchived": [ORGANISERS, plus(endedContest, { isArchived: true })],
  "contests.endNow": [ORGANISERS, contest],
  "contests.reissueLinks": [ORGANISERS, roster],
  "contests.entries": [ORGANISERS, contest],
  "contests.setEntryStatus": [
    ORGANISERS,
    (it) => ({ ...contest(it), playerId: ada(it).id, status: "withdrawn" }),
  ],
  "contests.corrections": [ORGANISERS, contest],
  "contests.markLate": [ORGANISERS, unmarkedPupil],
  "contests.setFrozen": [ORGANISERS, plus(contest, { isFrozen: true })],
  "contests.startFinal": [ORGANISERS, endedContest],
  "contests.previewRoster": [ORGANISERS, roster],
  "contests.importRoster": [ORGANISERS, roster],
  "contests.progress": [ORGANISERS, contest],
  "contests.startMarks": [ORGANISERS, endedContest],
  "contests.marks": [ORGANISERS, contest],
  "contests.export": [
    ORGANISERS,
    plus(contest, { table: "standings", format: "csv" }),
    () => [{ table: "marks" }],
  ],

  "announcements.list": [ANYONE, contest],
  "announcements.post": [ORGANISERS, plus(contest, { text: "Pizza at six" })],
  "announcements.remove": [
    ORGANISERS,
    (it) => ({ ...contest(it), ...it.core.postAnnouncement(it.teacher, it.slug, "Pizza at six") }),
  ],

  "teams.mine": [PLAYERS, contest],
  "teams.rename": [PLAYERS, (it, role) => ({ ...contest(it), name: `The ${role}s` })],
  "teams.invite": [{ ...PLAYERS, organiser: "CONFLICT" }, plus(contest, { name: "zed" })],
  "teams.withdraw": [PLAYERS, (it) => ({ ...contest(it), playerId: it.users.rival.id })],
  "teams.accept": [OWNER, (it) => ({ ...contest(it), teamId: it.entrantId })],
  "teams.decline": [PLAYERS, (it) => ({ ...contest(it), teamId: it.entrantId })],
  "teams.leave": [{ ...PLAYERS, rival: "CONFLICT", organiser: "CONFLICT" }, contest],
  "teams.move": [ORGANISERS, (it) => ({ ...contest(it), playerId: ada(it).id, team: "Larks" })],

  "copies.start": [ORGANISERS, contest],
  "copies.check": [ORGANISERS, contest],
  "copies.pair": [ORGANISERS, (it) => ({ ...contest(it), a: it.bot, b: it.oldBot })],
  "copies.sources": [ORGANISERS, contest],

  "console.queue": [ORGANISERS, noInput],
  "console.disk": [ORGANISERS, noInput],
  "console.setQuota": [ORGANISERS, () => ({ megabytes: 5 })],
  "console.siteUrl": [ORGANISERS, noInput],
  "console.ladders": [ORGANISERS, noInput],
  "console.games": [ORGANISERS, noInput],
  "console.addGame": [
    ORGANISERS,
    async () => ({ name: "pack.zip", bytes: await zipOf(digitsPack()) }),
  ],
  "console.setGameHidden": [ORGANISERS, (it) => ({ game: it.address.game, isHidden: true })],
  "console.moveLadder": [ORGANISERS, ladderOfPack],
  "console.setPaused": [ORGANISERS, plus(contest, { isPaused: true })],
  "console.openLeagueNow": [ORGANISERS, closedLeague],
  "console.addLeague": [
    ORGANISERS,
    (it) => ({ ladder: it.slug, submissionId: it.bot, bossName: "Warden" }),
  ],
  "console.voidMatch": [ORGANISERS, failedMatch],
  "console.forfeitMatch": [ORGANISERS, failedMatch],
  "console.rejectBuild": [ORGANISERS, failedBuild],
  "console.people": [ORGANISERS, () => ({})],
  "console.setDisabled": [ORGANISERS, plus(ada, { isDisabled: true })],
  "console.setOrganiser": [ORGANISERS, plus(ada, { isOrganiser: true })],
  "console.issueResetLink": [ORGANISERS, ada],
  "console.setRegistration": [ORGANISERS, () => ({ isOpen: false })],
  "console.setPrivate": [ORGANISERS, () => ({ isPrivate: true })],
  "console.actions": [ORGANISERS, () => ({})],

  "site.capabilities": [ANYONE, noInput],
  "site.failures": [ORGANISERS, noInput],
  "site.retryFailures": [ORGANISERS, noInput],
};
