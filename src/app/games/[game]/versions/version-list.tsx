"use client";

import { Code, Eraser, PencilLine, Redo2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { client } from "@/api/client";
import { gamePath } from "@/components/addresses";
import { IfOpen } from "@/components/contest/submission-window";
import { formatRating } from "@/components/format";
import { RelabelButton } from "@/components/label/relabel-button";
import { LabelText } from "@/components/label/text";
import { StatusTag } from "@/components/status-tag";
import { Ago } from "@/components/ui/ago";
import { LeagueName } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { useRequest } from "@/components/use-request";
import type { Language } from "../draft";
import type { OwnVersion } from "../editor/opening";
import { useRefreshOnReturn } from "../editor/use-refresh-on-return";

interface Props {
  renderId: string;
  versions: OwnVersion[];
  languages: Language[];
  activeId: number | null;
}

export function VersionList({ renderId, versions, languages, activeId }: Props): ReactElement {
  useRefreshOnReturn(renderId);
  return (
    <ul aria-label="Versions" className="panel divide-y-2 overflow-hidden">
      {versions.map((bot) => (
        <Version
          key={bot.id}
          bot={bot}
          language={languages.find(({ id }) => id === bot.language)?.name}
          isActive={bot.id === activeId}
        />
      ))}
    </ul>
  );
}

function Version({
  bot,
  language,
  isActive,
}: {
  bot: OwnVersion;
  language?: string;
  isActive: boolean;
}): ReactElement {
  const { id, version, status, league, place, createdAt, fileCount, isErased } = bot;
  const router = useRouter();
  const { isPending, problem, create, send } = useRequest();

  function resubmit(): void {
    const question = `Submit version ${version} again? It takes your active bot's place, and is rated afresh.`;
    if (confirm(question)) create("/submissions", () => client.submissions.resubmit.mutate({ id }));
  }

  function erase(): void {
    const question =
      `Erase the source of version ${version} for good? Your other versions and tests with ` +
      "the same source lose it too. Names, notes, ratings, results and replays stay.";
    if (!confirm(question)) return;
    send(() => client.submissions.eraseSource.mutate({ id }).then(() => router.refresh()));
  }

  return (
    <li
      aria-current={isActive || undefined}
      className="space-y-2 px-4 py-2.5 aria-[current]:bg-sun-soft"
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <Link href={`/submissions/${id}`} className="link w-9 text-lg">
          v{version}
        </Link>
        <span className="w-20">
          <StatusTag status={status} />
        </span>
        <span className="flex w-24">
          <LeagueName league={league} />
        </span>
        <span className="text-sm text-muted sm:w-48">
          {place ? (
            <>
              Rating <b className="font-mono text-ink">{formatRating(place)}</b>
              {place.rank && `, rank ${place.rank}`}
            </>
          ) : (
            "No rating"
          )}
        </span>
        <span className="grow text-sm text-muted">
          {language}
          {fileCount > 1 && `, ${fileCount} files`} · <Ago time={createdAt} />
          {bot.sender && (
            <>
              {" "}
              · by <bdi>{bot.sender.name}</bdi>
            </>
          )}
        </span>
        <div className="-mx-2 flex flex-wrap">
          <RelabelButton bot={bot} className="tool" />
          {isErased ? (
            <span className="px-2 py-1.5 text-sm text-muted">Source erased</span>
          ) : (
            <>
              <Link href={`/submissions/${id}#source`} className="tool">
                <Code size={16} /> Source
              </Link>
              {fileCount === 1 && (
                <Link href={gamePath(bot, "/editor", { version: id })} className="tool">
                  <PencilLine size={16} /> Edit
                </Link>
              )}
              <IfOpen>
                <button type="button" disabled={isPending} onClick={resubmit} className="tool">
                  <Redo2 size={16} /> Resubmit
                </button>
              </IfOpen>
              {!isActive && (status === "replaced" || status === "rejected") && (
                <button type="button" disabled={isPending} onClick={erase} className="tool">
                  <Eraser size={16} /> Erase
                </button>
              )}
            </>
          )}
        </div>
      </div>
      <LabelText name={bot.name} note={bot.note} />
      {problem && <Notice tone="bad">{problem.message}</Notice>}
    </li>
  );
}
