"use client";

import { PencilLine } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import type { LadderOverview, Starter } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { IfOpen } from "@/components/contest/submission-window";
import { BLANK_LABEL } from "@/components/label/fields";
import { Link } from "@/components/ui/link";
import { type Draft, firstLanguage, type Language } from "./draft";
import { Invitation } from "./invitation";
import { Starters } from "./starters";
import { SubmitForm } from "./submit-form";

interface Props {
  ladder: LadderOverview;
  starters: Starter[];
  languages: Language[];
  isSignedIn: boolean;
}

/** The way to the editor, and then the submit form and the starters, which share a draft. */
export function Workbench({ ladder, starters, languages, isSignedIn }: Props): ReactElement {
  const [draft, setDraft] = useState<Draft>({
    mode: "upload",
    file: null,
    fileLanguage: "",
    entry: "",
    source: "",
    sourceLanguage: firstLanguage(languages),
    startsInBronze: false,
    label: BLANK_LABEL,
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
      <section id="submit" className="tile scroll-mt-4 space-y-4 p-5">
        <h2 className="text-2xl font-extrabold tracking-tight">Write a bot</h2>
        <p className="-mt-3 text-muted">
          Change a starter and test it against the boss<IfOpen>, then submit it</IfOpen>, all in
          your browser.
        </p>
        <Link
          href={gamePath(ladder, "/editor")}
          className="button button-primary min-h-12 w-full text-lg"
        >
          <PencilLine size={19} /> Open the editor
        </Link>
      </section>
      <section ref={form} className="panel scroll-mt-4 space-y-4 p-5">
        <div className="flex items-baseline justify-between gap-2">
          <h2 className="text-2xl font-extrabold tracking-tight">Or bring your own</h2>
          {ladder.mine && (
            <Link href={`/submissions/${ladder.mine.latestId}`} className="link text-sm">
              Your latest
            </Link>
          )}
        </div>
        {isSignedIn ? (
          <SubmitForm ladder={ladder} languages={languages} draft={draft} change={change} />
        ) : (
          <Invitation next={gamePath(ladder)}>
            A name and a password are all it takes to join the ladder.
          </Invitation>
        )}
      </section>
      <Starters
        starters={starters}
        languages={languages}
        firstLanguage={firstLanguage(languages)}
        onUse={isSignedIn ? adopt : undefined}
      />
    </div>
  );
}
