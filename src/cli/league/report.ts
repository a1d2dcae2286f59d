import { at } from "@/engine";
import { combined, rateField, reversed } from "@/ranking";
import type { League } from "./league";
import type { LeagueReport, Standing } from "./report-shape";
import type { Member } from "./roster";
import type { Study } from "./study";

/** A tenth of a point is far finer than any league can tell. Adding 0 turns -0 into 0. */
function rounded(elo: number): number {
  return Math.round(10 * elo) / 10 + 0;
}

export function reportOn(league: League, study: Study): LeagueReport {
  const tally = study.tally();
  const { records } = tally;
  const { members } = league.roster;
  const ratings = members.length > 0 ? rateField(league.fieldOf(tally)) : [];

  const rowOf = (member: Member): Omit<Standing, "rank"> => {
    const { index, name, note, added } = member;
    const { rating, low, high } = at(ratings, index);
    const own = records.filter(({ first }) => first === index);
    const others = records.filter(({ second }) => second === index).map(reversed);
    const elo = { rating: rounded(rating), low: rounded(low), high: rounded(high) };
    return {
      bot: name,
      ...elo,
      ...tally.showingOf(member),
      ...combined([...own, ...others]),
      note,
      number: index + 1,
      added,
    };
  };
  const ranked = (group: Member[]): Omit<Standing, "rank">[] =>
    group.map(rowOf).sort((a, b) => b.rating - a.rating);

  return {
    played: league.played,
    matches: tally.matches,
    standings: ranked(league.roster.active).map(({ bot, ...row }, place) => ({
      bot,
      rank: place + 1,
      ...row,
    })),
    retired: ranked(members.filter(({ isRetired }) => isRetired)),
    headToHead: records.map(({ first, second, ...score }) => ({
      a: at(members, first).name,
      b: at(members, second).name,
      ...score,
    })),
    bot: study.subject?.name ?? null,
    splits: study.inquiry.splits(),
  };
}
