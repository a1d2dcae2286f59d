import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import { api } from "@/api/server";
import { ladderOf } from "@/app/lookups";
import type { PageProps } from "@/app/query";
import { GameCover } from "@/components/game-cover";
import { PageHeading } from "@/components/ui/headings";
import { LadderShell } from "./ladder-shell";

type Props = Pick<PageProps<"game">, "params">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name, tagline } = await ladderOf((await params).game);
  return { title: { default: name, template: `%s · ${name} · botladder` }, description: tagline };
}

export default async function GameLayout({
  params,
  children,
}: Props & { children: ReactNode }): Promise<ReactElement> {
  const standing = await ladderOf((await params).game);
  const { game, name, tagline } = standing;
  const contests = await (await api()).contests.list({ game });
  return (
    <div data-game={game} className="group/game space-y-6 has-[.workspace]:space-y-3">
      <div className="flex items-center gap-7 pt-2 group-has-[.workspace]/game:sr-only">
        <div className="tile w-48 shrink-0 -rotate-2 overflow-hidden max-sm:hidden">
          <GameCover game={game} name={name} cover={standing.cover} />
        </div>
        <PageHeading title={name}>{tagline}</PageHeading>
      </div>
      <LadderShell standing={standing} contests={contests}>
        {children}
      </LadderShell>
    </div>
  );
}
