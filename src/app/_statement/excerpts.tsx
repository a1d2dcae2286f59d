"use client";

import { createContext, type ReactElement, type ReactNode, use } from "react";
import Markdown from "react-markdown";
import { ENGLISH, type Excerpt, type League } from "@/engine";
import { LocaleSwitch } from "./locale-switch";
import type { Reading } from "./reading";

interface Translation {
  reading: Reading;
  excerpts: Excerpt[];
}

const TranslationContext = createContext<Translation>({
  reading: { locale: ENGLISH, choices: [] },
  excerpts: [],
});

/** A report is live and in English, so its page has every excerpt ready in the reader's locale. */
export function ExcerptsProvider({
  children,
  ...translation
}: Translation & { children: ReactNode }): ReactElement {
  return <TranslationContext value={translation}>{children}</TranslationContext>;
}

/** The English text stands in for an excerpt that the translation lacks. */
function useExcerpt(
  kind: Excerpt["kind"],
  name: string,
  english: string,
): { text: string; locale: string } {
  const { reading, excerpts } = use(TranslationContext);
  const found = excerpts.find((excerpt) => excerpt.kind === kind && excerpt.name === name);
  return { text: found?.text ?? english, locale: found ? reading.locale : ENGLISH };
}

export function Hint({ rival, english }: { rival: string; english: string }): ReactElement {
  const { text, locale } = useExcerpt("beating", rival, english);
  return (
    <div>
      <LocaleSwitch reading={use(TranslationContext).reading} />
      <div lang={locale} dir="auto" className="prose">
        <Markdown>{text}</Markdown>
      </div>
    </div>
  );
}

export function News({ league, english }: { league: League; english: string }): ReactElement {
  const { text, locale } = useExcerpt("news", league, english);
  return (
    <span lang={locale} dir="auto" className="block">
      {text}
    </span>
  );
}
