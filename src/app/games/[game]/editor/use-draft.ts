import { useCallback, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { Starter } from "@/api/types";
import { type Draft, Drafts } from "@/components/editor/drafts";
import { THIS_TAB } from "@/components/editor/tab-memory";
import { storage } from "@/components/storage";
import type { Language } from "../draft";

/** Code that would take a draft's place. */
export interface Offer extends Draft {
  /** Completes "Replace your draft with …". */
  name: string;
  isVisitors?: boolean;
}

export interface Desk {
  draft: Draft;
  language: Language | undefined;
  starter: Starter | undefined;
  isSaved: boolean;
  /** Waits for a yes or a no, since it would overwrite the player's own work. */
  offer: Offer | undefined;
  edit(source: string): void;
  switchTo(language: string): void;
  /** Opens the player's own work: the open draft, or else this language's. False if neither has any. */
  openOwnWork(language: string): boolean;
  propose(offer: Offer): void;
  answer(isAccepted: boolean): void;
}

interface Options {
  game: string;
  playerId: number | null;
  starters: readonly Starter[];
  languages: readonly Language[];
  firstLanguage: string;
  /** Called when an offer takes a draft's place. */
  onReplace(): void;
}

export function useDraft(options: Options): Desk {
  const { game, playerId, starters, languages, firstLanguage, onReplace } = options;
  // As text, since each refresh of the page brings an equal list that is not the same one.
  const ids = languages.map(({ id }) => id).join();
  const drafts = useMemo(
    () => new Drafts(storage(), game, playerId, ids.split(","), THIS_TAB),
    [game, playerId, ids],
  );
  const visitors = useMemo(
    () => new Drafts(storage(), game, null, ids.split(","), THIS_TAB),
    [game, ids],
  );
  const [offers, setOffers] = useState<Offer[]>([]);
  const starterIn = (wanted: string): Starter | undefined =>
    starters.find(({ language }) => language === wanted);

  // Following other tabs keeps a stale one from overwriting newer work.
  const subscribe = useCallback(
    (listener: () => void) => {
      const stop = drafts.onChange(listener);
      addEventListener("storage", listener);
      return () => {
        stop();
        removeEventListener("storage", listener);
      };
    },
    [drafts],
  );
  const language = useSyncExternalStore(
    subscribe,
    () => drafts.language ?? firstLanguage,
    () => firstLanguage,
  );
  const stored = useSyncExternalStore(
    subscribe,
    () => drafts.sourceIn(language),
    () => null,
  );
  const isSaved = drafts.isSaved(language);

  useEffect(() => {
    if (playerId === null) return;
    const name = "the code that you wrote before signing in";
    setOffers(drafts.inherit(visitors).map((draft) => ({ ...draft, name, isVisitors: true })));
  }, [drafts, visitors, playerId]);

  useEffect(() => drafts.holdOpen(drafts.language ?? firstLanguage), [drafts, firstLanguage]);

  useEffect(() => {
    if (isSaved) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isSaved]);

  function take(draft: Draft): void {
    drafts.save(draft);
    drafts.open(draft.language);
  }

  function accept(offer: Offer): void {
    take(offer);
    onReplace();
  }

  function hasOwnWorkIn(other: string): boolean {
    return !["", starterIn(other)?.source].includes(drafts.sourceIn(other) ?? "");
  }

  function openOwnWork(other: string): boolean {
    const found = [drafts.language ?? firstLanguage, other].find(hasOwnWorkIn);
    if (found) drafts.open(found);
    return found !== undefined;
  }

  function propose(offer: Offer): void {
    const costsNothing =
      !hasOwnWorkIn(offer.language) || drafts.sourceIn(offer.language) === offer.source;
    if (costsNothing) accept(offer);
    else setOffers((waiting) => [offer, ...waiting.filter(({ isVisitors }) => isVisitors)]);
  }

  function answer(isAccepted: boolean): void {
    const [offer, ...rest] = offers;
    if (offer && isAccepted) accept(offer);
    if (offer?.isVisitors) visitors.discard(offer.language);
    setOffers(rest);
  }

  const starter = starterIn(language);
  return {
    draft: { language, source: stored ?? starter?.source ?? "" },
    language: languages.find(({ id }) => id === language),
    starter,
    isSaved,
    offer: offers[0],
    edit: (source) => take({ language, source }),
    switchTo: (other) => drafts.open(other),
    openOwnWork,
    propose,
    answer,
  };
}
