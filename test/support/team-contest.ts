import { openContest } from "./contest";

/** A contest for pairs, which each of these players has joined. */
export async function openTeamContest(names = ["ada", "bob", "cy"], settings = {}, options = {}) {
  const contest = await openContest({ teamSize: 2, ...settings }, options);
  const { core, slug, teacher } = contest;
  const people = Object.fromEntries(names.map((name) => [name, contest.player(name)]));
  for (const person of Object.values(people)) await core.joinContest(person, { ladder: slug });
  const teamOf = (person) => core.ownTeam(person, slug).team;
  const upload = (csv) => ({ ladder: slug, base64: btoa(csv), siteUrl: "https://class.example" });
  return {
    ...contest,
    ...people,
    teamOf,
    preview: (csv) => core.previewRoster(upload(csv)),
    enrol: (csv) => core.importRoster(teacher, upload(csv)),
    async pair(host, guest) {
      await core.invite(host, slug, guest.name);
      await core.acceptInvitation(guest, slug, teamOf(host).id);
    },
    async play(person, bot) {
      const id = await contest.submit(person, bot);
      await contest.run();
      return id;
    },
    places: () =>
      core
        .contestResults(teacher, slug)
        .places.map(({ player, members }) => [player.name, members.map(({ name }) => name)]),
  };
}
