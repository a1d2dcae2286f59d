import { asContest, inHours, openContest, playMarks } from "./contest";
import { openLadder } from "./cranked-ladder";
import { folderWith } from "./folder-with";

export const PASSWORD = "correct horse";

/** What only Ada, or only she and the organisers, may ever read. Bots' sources hold no others. */
export const SECRETS = {
  source: "secret-source",
  versionName: "secret-name-of-a-version",
  versionNote: "secret-note-on-a-version",
  stderr: "secret-stderr",
  value: "secret-value",
  draftValue: "secret-number-of-a-draft",
  buildLog: "secret-build-log",
  warning: "secret-warning",
  draft: "secret-draft",
  draftWarning: "secret-doubt-of-a-draft",
  draftStderr: "secret-words-of-a-draft",
  draftBuildLog: "secret-error-of-a-draft",
  reference: "secret-reference",
};

export function passDeadline({ sqlite }, slug) {
  const itsLadder = "(select id from ladders where slug = ?)";
  sqlite
    .prepare(`update contests set ends_at = starts_at + 1 where ladder_id = ${itsLadder}`)
    .run(slug);
}

export async function markContest(contest) {
  passDeadline(contest, contest.slug);
  await playMarks(contest);
}

async function addFinishedContest(contest) {
  const { core, teacher, game } = contest;
  const { ladder } = core.createContest(teacher, {
    name: "Winter Cup",
    description: "",
    game: game.id,
    startsAt: inHours(-1),
    endsAt: inHours(1),
    rankingMatches: 2,
    opensAt: {},
  });
  for (const name of ["cy", "dee"]) await contest.submit(contest.player(name), {}, { ladder });
  await contest.run();
  passDeadline(contest, ladder);
  core.startFinal(teacher, ladder, { prizePlaces: 1, matchesEach: 2, fewestFinalists: 2 });
  await contest.runAndWait(() => core.contestResults(null, ladder).final.status === "over");
  return ladder;
}

async function addWork(contest, ada, bob, afterFirstBot) {
  const { core, address, submit, run } = contest;
  const test = async (player, bot, opponent) => {
    const draft = { language: "python", source: JSON.stringify(bot), opponent, seat: 0 };
    const { id } = await core.startTest(player, { ...address, ...draft });
    await run();
    return id;
  };
  const play = async (player, bot, label) => {
    const id = await submit(player, bot, label);
    await run();
    return id;
  };
  const oldBot = await play(ada, { score: 1 });
  await afterFirstBot();
  const bot = await play(
    ada,
    {
      score: 2,
      note: SECRETS.source,
      says: SECRETS.stderr,
      reports: SECRETS.value,
      warns: SECRETS.warning,
    },
    { name: SECRETS.versionName, note: SECRETS.versionNote },
  );
  await play(ada, { breaks: SECRETS.buildLog });
  await play(ada, { faultsIn: ["wood-2"], says: SECRETS.stderr });
  await play(bob, { score: 3 });
  await test(ada, { breaks: SECRETS.draftBuildLog }, "boss");
  await test(bob, { score: 3 }, bot);
  const draft = await test(
    ada,
    {
      note: SECRETS.draft,
      says: SECRETS.draftStderr,
      reports: SECRETS.draftValue,
      warns: SECRETS.draftWarning,
    },
    "boss",
  );
  return { oldBot, bot, draft };
}

/** Tia is Ada's teammate, and Fay was until after their first bot. Nat is not in the contest. */
function formTeam({ core, teacher, slug, player }) {
  const users = { teammate: player("tia"), former: player("fay"), stranger: player("nat") };
  const base64 = btoa("name,team\nada,Owls\ntia,Owls\nfay,Owls\n");
  core.importRoster(teacher, { ladder: slug, base64, siteUrl: "https://class.example" });
  return users;
}

async function build(hasTeams) {
  const contest = await openContest({
    needsCode: true,
    ...(hasTeams && { teamSize: 3, isPrivate: true }),
  });
  const { core, teacher, slug, address, player } = contest;
  const { signInToken } = await core.register({ name: "ada", password: PASSWORD, address: "" });
  const [ada, bob] = [core.signInWithLink(signInToken), player("bob")];
  player("second teacher", true);
  const base64 = Buffer.from(`name,id\nada,${SECRETS.reference}\nbob,7\nzed,8\n`).toString(
    "base64",
  );
  const roster = { ladder: slug, base64, siteUrl: "https://class.example" };
  const { signInLink } = core.importRoster(teacher, roster).players[2];

  const others = hasTeams && formTeam(contest);
  const work = await addWork(
    contest,
    ada,
    bob,
    () => others && core.leaveOwnTeam(others.former, slug),
  );
  const comparison = (await core.startComparison(ada, { newId: work.bot, oldId: work.oldBot })).id;
  const cup = { ladder: slug, name: "Cup", format: "swiss", bestOf: 2, entrants: 2 };
  const tournament = core.createTournament(teacher, cup).id;
  await contest.runAndWait(
    () =>
      core.comparisonView(ada, comparison).isOver && core.tournamentView(ada, tournament).isOver,
  );
  const finished = await addFinishedContest(contest);
  const facts = {
    ...work,
    address,
    slug,
    finished,
    comparison,
    tournament,
    users: { visitor: null, owner: ada, rival: bob, organiser: teacher, ...others },
    entrantId: core.contestOverview(ada, slug).entrantId,
    link: signInLink.split("/").at(-1),
    session: core.startSession(ada.id, "A browser"),
    token: core.createToken(ada.id, "laptop").id,
    joinCode: core.contestOverview(teacher, slug).contest.joinCode,
    match: core.listMatches(ada, { submissionId: work.bot, limit: 1 }).matches[0].id,
  };
  return { facts, database: contest.sqlite.serialize() };
}

const built = new Map();

/**
 * A contest with one of everything in it, most of it Ada's. It is played once, and each test gets
 * a copy of the database. With `hasTeams` it is private too, and Ada's things are her team's.
 */
export async function openBusyContest({ hasTeams = false } = {}) {
  if (!built.has(hasTeams)) built.set(hasTeams, build(hasTeams));
  const { facts, database } = await built.get(hasTeams);
  const ladder = await openLadder({ dataFolder: folderWith({ "botladder.sqlite": database }) });
  return { ...asContest(ladder, facts.users.organiser, facts.slug), ...facts };
}
