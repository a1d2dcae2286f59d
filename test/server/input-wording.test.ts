import { expect, test } from "vitest";
import { inHours, openContest } from "../support/contest";

const LONG = "x".repeat(5000);
const NAME_LIMIT = "A name has at most 40 characters.";
const PASSWORD_LIMIT = "A password has 8 to 200 characters, not 5000.";

test("whatever is wrong in a form's field is told in a sentence", async () => {
  const { api, slug: ladder, game } = await openContest();
  const { accounts, contests, tournaments, console: organising } = api;
  const ada = { name: "ada", password: "correct horse" };
  const cup = { ladder, name: "Cup", format: "swiss" };
  const contest = {
    name: "Cup",
    game: game.id,
    startsAt: inHours(1).toJSON(),
    endsAt: inHours(2).toJSON(),
  };
  const refusals = [
    [accounts.register, { ...ada, name: LONG }, NAME_LIMIT],
    [accounts.register, { ...ada, password: LONG }, PASSWORD_LIMIT],
    [accounts.changePassword, { next: LONG }, PASSWORD_LIMIT],
    [accounts.createToken, { name: LONG }, NAME_LIMIT],
    [
      accounts.delete,
      { password: LONG },
      "The password is too long: it has over 1,000 characters.",
    ],
    [contests.create, { ...contest, name: LONG }, NAME_LIMIT],
    [
      contests.create,
      { ...contest, opensAt: { bronze: "soon" } },
      "The opening time must be a date with a time.",
    ],
    [contests.edit, { ladder, name: LONG }, NAME_LIMIT],
    [
      contests.edit,
      { ladder, description: LONG },
      "The description is too long: it has over 4,000 characters.",
    ],
    [contests.moveDeadline, { ladder, endsAt: "" }, "The deadline must be a date with a time."],
    [
      contests.reissueLinks,
      { ladder, siteUrl: "ladder" },
      "The site's address must be a whole web address, which starts with http:// or https://.",
    ],
    [contests.startMarks, { ladder, matchesEach: 3 }, "The number of matches must be even."],
    [tournaments.create, { ...cup, name: LONG }, NAME_LIMIT],
    [
      tournaments.create,
      { ...cup, entrants: 1, rounds: 31 },
      "The number of rounds must be at most 30. The number of bots must be at least 2.",
    ],
    [tournaments.create, { ...cup, entrants: 2.5 }, "The number of bots must be a whole number."],
    [
      organising.addLeague,
      { ladder, submissionId: Number.NaN, bossName: "Warden" },
      "The bot must be a whole number.",
    ],
  ];
  for (const [procedure, input, message] of refusals) {
    await expect.soft(procedure(input)).rejects.toHaveProperty("message", message);
  }
});
