"use client";

import { type ReactElement, useEffect, useState } from "react";
import { client } from "@/api/client";
import { Waiting } from "@/components/viewer/board-panel";
import { LoopingReplay } from "@/components/viewer/looping-replay";

const POLL_MS = 2000;

/** On a first start no match has finished yet, so this waits for one. */
export function FeaturedMatch({ initialId }: { initialId: number | undefined }): ReactElement {
  const [matchId, setMatchId] = useState(initialId);

  useEffect(() => {
    if (matchId) return;
    const timer = setInterval(async () => {
      // If the server can't be reached just now, the next poll tries again.
      const match = await client.matches.featured.query({}).catch(() => null);
      if (match) setMatchId((shown) => shown ?? match.id);
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [matchId]);

  if (matchId) return <LoopingReplay matchId={matchId} />;
  return (
    <Waiting>The house bots are playing their first match. It will appear here by itself.</Waiting>
  );
}
