import type { ReactElement } from "react";
import type { PublicPlayer } from "@/api/types";
import { Link } from "./ui/link";

export function PlayerLink({
  player,
}: {
  player: Pick<PublicPlayer, "id" | "name">;
}): ReactElement {
  return (
    <Link
      href={`/players/${player.id}`}
      className="font-bold text-ink wrap-anywhere hover:text-accent hover:underline"
    >
      <bdi>{player.name}</bdi>
    </Link>
  );
}
