import type { ReactElement } from "react";
import type { ComparedVersion } from "@/api/types";
import { PlayerLink } from "@/components/player-link";
import { Link } from "@/components/ui/link";
import { LocalTime } from "@/components/ui/local-time";

/** Whose version it is, and when it came. Its contest is named if that is not `ladder`. */
export function VersionLine({
  ladder,
  bot: { player, reference, submissionId, version, createdAt, contest },
}: {
  ladder: string;
  bot: ComparedVersion;
}): ReactElement {
  return (
    <div className="min-w-0 wrap-anywhere">
      <p>
        <PlayerLink player={player} /> <bdi className="text-sm text-muted">{reference}</bdi>
      </p>
      <p className="text-sm text-muted">
        <Link href={`/submissions/${submissionId}`} className="link">
          Version {version}
        </Link>
        {contest.ladder !== ladder && (
          <>
            {" in "}
            <bdi className="font-bold text-ink">{contest.name}</bdi>
          </>
        )}
        , <LocalTime time={createdAt} />
      </p>
    </div>
  );
}
