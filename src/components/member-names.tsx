import type { ReactElement } from "react";
import type { PublicPlayer } from "@/api/types";

/** Who is in a team, in small print under its name, unless that says it already. */
export function MemberNames({
  team,
  members,
}: {
  team: PublicPlayer;
  members: PublicPlayer[] | null;
}): ReactElement | null {
  if (!members || members.every(({ name }) => name === team.name)) return null;
  return (
    <span className="block text-sm font-normal whitespace-normal text-muted wrap-anywhere">
      {members.map(({ id, name }, index) => (
        <span key={id}>
          {index > 0 && ", "}
          <bdi>{name}</bdi>
        </span>
      ))}
    </span>
  );
}
