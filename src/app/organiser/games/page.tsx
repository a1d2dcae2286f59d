import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { requireOrganiser } from "@/app/lookups";
import { Panel } from "@/components/ui/panel";
import { GameRow } from "./game-row";
import { PackUpload } from "./pack-upload";

export const metadata: Metadata = { title: "Games" };

export default async function GamesPage(): Promise<ReactElement> {
  await requireOrganiser("/organiser/games");
  const games = await (await api()).console.games();
  const latestFirst = games.toSorted((a, b) => (b.addedAt ?? "").localeCompare(a.addedAt ?? ""));
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[2fr_3fr]">
      <Panel title="Add or update a game">
        <p className="text-muted">
          Upload the zip or tar of a game pack, or a CodinGame referee's jar.{" "}
          <code>botladder game init</code> writes a pack to start from, and{" "}
          <code>botladder game check</code> tests it. A pack with the id of an earlier one becomes
          its next version.
        </p>
        <PackUpload />
      </Panel>
      <div className="space-y-3">
        <ul aria-label="The site's games" className="panel divide-y-2">
          {latestFirst.map((game) => (
            <GameRow key={game.id} game={game} />
          ))}
        </ul>
        <p className="text-sm text-muted">
          A hidden game leaves the header and the home page, and its open ladder takes bots only
          from organisers. Its replays stay, and its contests go on.
        </p>
      </div>
    </div>
  );
}
