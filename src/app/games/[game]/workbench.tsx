"use client";

import { type ReactElement, useRef, useState } from "react";
import type { LadderOverview, Starter } from "@/api/types";
import { withQuery } from "@/components/addresses";
import { Link } from "@/components/ui/link";
import type { Draft, Language } from "./draft";
import { Starters } from "./starters";
import { SubmitForm } from "./submit-form";

interface Props {
  ladder: LadderOverview;
  starters: Starter[];
  languages: Language[];
  isSignedIn: boolean;
}

/** The starters and the submit form, which share a draft. */
export function Workbench({ ladder, starters, languages, isSignedIn }: Props): ReactElement {
  const usable = languages.filter(({ available }) => available).map(({ id }) => id);
  const firstLanguage = usable.find((id) => id === "python") ?? usable[0] ?? "";
  const [draft, setDraft] = useState<Draft>({
    mode: "upload",
    file: null,
    fileLanguage: "",
    entry: "",
    source: "",
    sourceLanguage: firstLanguage,
    startsInBronze: false,
  });
  const form = useRef<HTMLElement>(null);
  const change = (changes: Partial<Draft>): void => setDraft((old) => ({ ...old, ...changes }));

  function adopt({ language, source }: Starter): void {
    const isOwnWork =
      draft.source.trim() !== "" && starters.every((other) => other.source !== draft.source);
    if (isOwnWork && !confirm("Replace the code in the form with this starter?")) return;
    change({ mode: "paste", source, sourceLanguage: language });
    form.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="space-y-6">
      <section ref={form} id="submit" className="tile scroll-mt-4 space-y-4 p-5">
        <div className="flex items-baseline justify-between gap-2">
          <h2 className="text-2xl font-extrabold tracking-tight">Submit a bot</h2>
          {ladder.mine && (
            <Link href={`/submissions/${ladder.mine.latestId}`} className="link text-sm">
              Your latest
            </Link>
          )}
        </div>
        {isSignedIn ? (
          <SubmitForm ladder={ladder} languages={languages} draft={draft} change={change} />
        ) : (
          <Invitation game={ladder.game} />
        )}
      </section>
      <Starters
        starters={starters}
        languages={languages}
        firstLanguage={firstLanguage}
        onUse={isSignedIn ? adopt : undefined}
      />
    </div>
  );
}

function Invitation({ game }: { game: string }): ReactElement {
  const next = `/games/${game}`;
  return (
    <>
      <p className="text-muted">A name and a password are all it takes to join the ladder.</p>
      <p className="flex items-center gap-4">
        <Link href={withQuery("/register", { next })} className="button button-primary">
          Create an account
        </Link>
        <Link href={withQuery("/sign-in", { next })} className="link">
          I have one
        </Link>
      </p>
    </>
  );
}
