import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { Panel } from "@/components/ui/panel";

export function FinalPanel({ slug }: { slug: string }): ReactElement {
  return (
    <Panel title="Check the final yourself">
      <p className="text-muted">
        The finalists' places come from the final's matches alone, in whatever order they finished.
        Download the log, and this command works the places out again.
      </p>
      <CodeBlock label="Command" text={`botladder standings ${slug}-final.json`} />
      <a href={`/contests/${slug}/log`} className="button">
        <Download size={17} /> Match log
      </a>
    </Panel>
  );
}
