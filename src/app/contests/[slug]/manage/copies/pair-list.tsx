import type { ReactElement } from "react";
import type { ComparedPair } from "@/api/types";
import { withQuery } from "@/components/addresses";
import { formatPercent } from "@/components/format";
import { Link } from "@/components/ui/link";
import { VersionLine } from "./version-line";

export function PairList({
  ladder,
  pairs,
}: {
  ladder: string;
  pairs: ComparedPair[];
}): ReactElement {
  const path = `/contests/${ladder}/manage/copies/pair`;
  return (
    <ol aria-label="Pairs" className="panel divide-y-2">
      {pairs.map(({ a, b, similarity }) => (
        <li
          key={`${a.submissionId} ${b.submissionId}`}
          className="grid grid-cols-1 items-center gap-x-4 gap-y-2 px-4 py-3 md:grid-cols-[4rem_1fr_1fr_auto]"
        >
          <b className="font-mono text-xl">{formatPercent(similarity)}</b>
          <VersionLine ladder={ladder} bot={a} />
          <VersionLine ladder={ladder} bot={b} />
          <Link
            href={withQuery(path, { a: a.submissionId, b: b.submissionId })}
            aria-label={`Side by side: ${a.player.name} and ${b.player.name}`}
            className="button button-small justify-self-start"
          >
            Side by side
          </Link>
        </li>
      ))}
    </ol>
  );
}
