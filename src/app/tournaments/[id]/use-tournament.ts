import { useEffect, useState } from "react";
import { client } from "@/api/client";
import type { TournamentView } from "@/api/types";
import { useIsVisible } from "@/components/use-is-visible";

interface Watched {
  tournament: TournamentView;
  isCutOff: boolean;
  /** Why the server has ended the stream, as it does when a freeze begins. */
  refusal: string | null;
}

export function useTournament(initial: TournamentView): Watched {
  const [tournament, setTournament] = useState(initial);
  const [isCutOff, setIsCutOff] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { id, isOver } = tournament;
  const isWatched = useIsVisible() && !isOver;

  useEffect(() => {
    if (!isWatched) return;
    return client.tournaments.watch.subscribe(
      { id },
      {
        onData(latest) {
          setTournament(latest);
          setRefusal(null);
        },
        onConnectionStateChange: ({ error }) => setIsCutOff(Boolean(error)),
        onError: ({ data, message }) => (data ? setRefusal(message) : setIsCutOff(true)),
      },
    ).unsubscribe;
  }, [id, isWatched]);

  return { tournament, isCutOff, refusal };
}
