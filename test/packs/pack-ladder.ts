// Packs on the ladder whose workers a test turns by hand. Their bots are such JSON as its others are.
import { asContest, inHours } from "../support/contest";
import { openIdleLadder } from "../support/cranked-ladder";
import { uploadPack } from "../support/packs";

export const scoring = (score, more = {}) => JSON.stringify({ score, ...more });

/** Two leagues, a boss who scores 5, and a house bot who scores 7 in the lower one. */
export function bossed(seats, more = {}) {
  const leagues = [{ id: "wood-3", boss: "bots/boss.py" }, { id: "bronze" }];
  return {
    game: { seats, leagues, ...more },
    files: { "bots/boss.py": scoring(5), "bots/local.py": scoring(7) },
  };
}

/** A site with the pack added, and its helpers turned to the pack's ladder. */
export async function openPackLadder(changes, options = {}) {
  const site = await openIdleLadder(options);
  const teacher = site.player("teacher", true);
  const { game } = await uploadPack(site.core, teacher, changes);
  await site.run();
  return {
    ...site,
    site,
    teacher,
    game: { id: game },
    submit: (player, bot, more = {}) => site.submit(player, bot, { game, ...more }),
    board: (league, query = {}, user = null) => site.board(league, { game, ...query }, user),
    /** As the organiser sees them, the oldest first. */
    matchesOf: (submissionId, kind) =>
      site.core
        .listMatches(teacher, { submissionId, limit: 1000 })
        .matches.filter((match) => match.kind === kind)
        .toReversed(),
  };
}

export async function openPackContest(changes) {
  const ladder = await openPackLadder(changes);
  const { ladder: slug } = ladder.core.createContest(ladder.teacher, {
    name: "Digit Cup",
    description: "",
    game: ladder.game.id,
    startsAt: inHours(-1),
    endsAt: inHours(10),
    needsCode: false,
    rankingMatches: 6,
    opensAt: {},
  });
  return asContest(ladder, ladder.teacher, slug);
}

export const namesIn = ({ seats }) => seats.map(({ player }) => player.name);
