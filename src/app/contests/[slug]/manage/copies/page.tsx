import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { CopyCheck } from "@/api/types";
import type { PageProps } from "@/app/query";
import { countOf } from "@/components/format";
import { ActionForm } from "@/components/ui/action-form";
import { Ago } from "@/components/ui/ago";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Checkbox } from "@/components/ui/choices";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/headings";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { managedContest } from "../managed";
import { startCopyCheck } from "./actions";
import { PairList } from "./pair-list";

export default async function CopiesPage(props: PageProps<"slug">): Promise<ReactElement> {
  const { ladder } = await managedContest(props);
  const check = await (await api()).copies.check({ ladder });
  return (
    <>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
        <Panel title="Copy check">
          <p className="text-muted">
            It compares all of each entrant's versions with everyone else's. Names, comments, layout
            and the order of functions make no difference, and the starters are left out. It gives
            evidence, not a verdict: read the code, and talk to its authors.
          </p>
          <Controls ladder={ladder} check={check} />
        </Panel>
        <Sources ladder={ladder} />
      </div>
      {check.status === "done" && <Findings ladder={ladder} check={check} />}
    </>
  );
}

interface Props {
  ladder: string;
  check: CopyCheck;
}

function Controls({ ladder, check }: Props): ReactElement {
  if (check.status === "running") {
    return (
      <>
        <AutoRefresh seconds={2} />
        <Notice tone="info">
          The check is running. A large class takes a few minutes, and you need not stay here.
        </Notice>
      </>
    );
  }
  return (
    <ActionForm
      action={startCopyCheck.bind(null, ladder)}
      submit={check.status === "not-run" ? "Run the check" : "Run it again"}
    >
      {check.status === "failed" && (
        <Notice tone="bad">The last check failed. The server's log has the cause.</Notice>
      )}
      <Checkbox
        label="Earlier contests too"
        name="withEarlier"
        defaultChecked={check.earlierContests > 0}
      >
        Also compares each entrant with those of this game's earlier contests.
      </Checkbox>
    </ActionForm>
  );
}

function Sources({ ladder }: Pick<Props, "ladder">): ReactElement {
  const path = `/contests/${ladder}/manage/copies/sources`;
  return (
    <Panel title="All sources">
      <p className="text-muted">
        One zip with a folder for each entrant, ready for MOSS or an archive. Its index.csv says who
        sent what, and when.
      </p>
      <p className="flex flex-wrap gap-3">
        <a href={path} className="button">
          <Download size={17} /> The bots that count
        </a>
        <a href={`${path}?versions=all`} className="button">
          <Download size={17} /> All versions
        </a>
      </p>
    </Panel>
  );
}

function Findings({ ladder, check }: Props): ReactElement {
  const { startedAt, entrants, versions, earlierContests, skipped, cut, pairs } = check;
  return (
    <Section title="The most alike">
      <p className="text-muted">
        Checked {startedAt && <Ago time={startedAt} />}: {countOf(versions, "version")} by{" "}
        {countOf(entrants, "entrant")}
        {earlierContests > 0 && `, in this contest and ${countOf(earlierContests, "earlier one")}`}.
        Similarity is how much of the smaller bot's own code is in the other.
      </p>
      {skipped > 0 && (
        <Notice tone="info">
          The check reached its limit, and left out the oldest {countOf(skipped, "version")}.
        </Notice>
      )}
      {cut > 0 && (
        <Notice tone="info">Of {countOf(cut, "very large version")}, only a part was read.</Notice>
      )}
      {pairs.length === 0 ? (
        <EmptyState title="No two entrants share any code beyond the starters" />
      ) : (
        <PairList ladder={ladder} pairs={pairs} />
      )}
    </Section>
  );
}
