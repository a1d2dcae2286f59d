import { Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { api } from "@/api/server";
import type { LadderOverview } from "@/api/types";
import { LocaleSwitch } from "@/app/_statement/locale-switch";
import { readingOf } from "@/app/_statement/reading";
import { classes } from "@/components/ui/classes";
import { Tag } from "@/components/ui/tag";
import { ENGLISH, LEAGUE_NAMES, type League, type StatementPart } from "@/engine";

/** What may be wider than a phone scrolls by itself, and the keyboard must be able to scroll it. */
const SCROLLABLE = { tabIndex: 0 };

const COMPONENTS: Components = {
  pre: ({ children }) => <pre {...SCROLLABLE}>{children}</pre>,
  table: ({ children }) => (
    <div className="prose-table" {...SCROLLABLE}>
      <table>{children}</table>
    </div>
  ),
};

/** A league's rules in the reader's locale, under the switch that chooses another. */
export async function Statement({
  ladder: { game, ladder },
  league,
}: {
  ladder: LadderOverview;
  league: League;
}): Promise<ReactElement> {
  const reading = await readingOf(game, ladder);
  const { locale } = reading;
  const parts = await (await api()).games.statement({ game, ladder, league, locale });
  return (
    <>
      <LocaleSwitch reading={reading} />
      <div lang={locale} dir="auto" className="prose">
        {[...parts.entries()].map(([position, part]) => (
          <Part key={position} part={part} league={league} />
        ))}
      </div>
    </>
  );
}

function Part({ part, league }: { part: StatementPart; league: League }): ReactElement {
  return (
    <div className={classes(part.isNew && "prose-new")}>
      {part.isNew && (
        <Tag tone="sun">
          <Sparkles size={13} /> <span lang={ENGLISH}>New in {LEAGUE_NAMES[league]}</span>
        </Tag>
      )}
      <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {part.markdown}
      </Markdown>
    </div>
  );
}
