import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import { ladderOf } from "@/app/lookups";
import type { PageProps } from "@/app/query";
import { GameCover } from "@/components/game-cover";
import { PageHeading } from "@/components/ui/headings";
import { NavLink } from "@/components/ui/nav-link";

type Props = Pick<PageProps<"game">, "params">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name, tagline } = await ladderOf((await params).game);
  return { title: { default: name, template: `%s · ${name} · botladder` }, description: tagline };
}

export default async function GameLayout({
  params,
  children,
}: Props & { children: ReactNode }): Promise<ReactElement> {
  const { game, name, tagline } = await ladderOf((await params).game);
  return (
    <div className="space-y-6">
      <div className="flex items-center gap-7 pt-2">
        <div className="tile w-48 shrink-0 -rotate-2 overflow-hidden max-sm:hidden">
          <GameCover game={game} />
        </div>
        <PageHeading title={name}>{tagline}</PageHeading>
      </div>
      <nav aria-label={name} className="flex border-b-2">
        <NavLink href={`/games/${game}`}>Play</NavLink>
        <NavLink href={`/games/${game}/leaderboard`}>Leaderboard</NavLink>
        <NavLink href={`/games/${game}/matches`}>Matches</NavLink>
      </nav>
      {children}
    </div>
  );
}
