import { ArrowRight } from "lucide-react";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Climb } from "./_home/climb";
import { FeaturedMatch } from "./_home/featured-match";
import { GameCard } from "./_home/game-card";
import { ContestCards } from "./contests/contest-cards";
import { capabilities, currentUser, isContest, requireAdmission } from "./lookups";

export default async function HomePage(): Promise<ReactElement> {
  await requireAdmission("/");
  const { contests, games, matches } = await api();
  const current = (await contests.list())
    .filter(isContest)
    .filter(({ contest }) => contest.phase !== "over")
    .sort((a, b) => a.contest.startsAt.localeCompare(b.contest.startsAt));
  const ladders = await games.list();
  const featured = await matches.featured({});
  const user = await currentUser();
  const languages = (await capabilities()).languages.filter(({ available }) => available);
  const languageList = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    languages.map(({ name }) => name),
  );
  // Cards stand three to a row. Larger ones stand two to a row, so that no row has a gap.
  const largeCards = ((ladders.length * 2) % 3) * 2;
  return (
    <div className="space-y-16">
      {current.length > 0 && (
        <div className="mb-6 pt-4">
          <h2 className="sr-only">Contests</h2>
          <ContestCards contests={current} />
        </div>
      )}
      <div className="grid items-center gap-10 pt-4 lg:grid-cols-[5fr_7fr] lg:pt-8">
        <div className="space-y-6">
          <h1 className="text-5xl leading-[0.98] font-extrabold tracking-tighter sm:text-6xl xl:text-7xl">
            Write a bot.
            <br />
            Beat the boss.
            <br />
            <span className="text-accent">Climb.</span>
          </h1>
          <p className="max-w-md text-lg text-muted">
            Your program plays the game, and you watch every move. Write it in {languageList}, and
            see how high it gets.
          </p>
          <div className="flex flex-wrap gap-3 sm:text-lg">
            <a href="#games" className="button button-primary min-h-12 sm:px-5">
              Pick a game <ArrowRight size={20} />
            </a>
            {!user && (
              <Link href="/register" className="button min-h-12 sm:px-5">
                Create an account
              </Link>
            )}
          </div>
        </div>
        <FeaturedMatch initialId={featured?.id} />
      </div>
      <Section id="games" title="The games">
        <ul className="grid gap-6 sm:grid-cols-2 lg:grid-cols-6">
          {ladders.map((ladder, index) => (
            <GameCard key={ladder.game} ladder={ladder} isLarge={index < largeCards} />
          ))}
        </ul>
      </Section>
      <Section title="How the climb works">
        <Climb />
      </Section>
    </div>
  );
}
