import { Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { classes } from "@/components/ui/classes";
import { Tag } from "@/components/ui/tag";
import { LEAGUE_NAMES, type League, type StatementPart } from "@/engine";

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

export function Statement({
  parts,
  league,
}: {
  parts: StatementPart[];
  league: League;
}): ReactElement {
  return (
    <div className="prose">
      {[...parts.entries()].map(([position, { markdown, isNew }]) => (
        <div key={position} className={classes(isNew && "prose-new")}>
          {isNew && (
            <Tag tone="sun">
              <Sparkles size={13} /> New in {LEAGUE_NAMES[league]}
            </Tag>
          )}
          <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
            {markdown}
          </Markdown>
        </div>
      ))}
    </div>
  );
}
