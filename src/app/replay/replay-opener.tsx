"use client";

import "./zod-without-eval";
import { Film, FolderOpen } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { PageHeading } from "@/components/ui/headings";
import { Notice } from "@/components/ui/notice";
import { loadFile } from "@/components/viewer/load-file";
import type { PreparedMatch } from "@/components/viewer/prepared-match";
import { ReplayHeading } from "@/components/viewer/replay-heading";
import { Viewer } from "@/components/viewer/viewer";
import { MOST_REPLAY_MEGABYTES } from "@/engine/replay-file";

/** A file that can't be opened leaves the one before it on show. */
export function ReplayOpener(): ReactElement {
  const [shown, setShown] = useState<{ key: number; match: PreparedMatch } | null>(null);
  const [problem, setProblem] = useState<{ fileName: string; message: string } | null>(null);
  const filesChosen = useRef(0);

  async function open(file: File): Promise<void> {
    const key = ++filesChosen.current;
    const loaded = await loadFile(file);
    if (key !== filesChosen.current) return;
    setProblem(loaded.status === "ready" ? null : { fileName: file.name, message: loaded.message });
    if (loaded.status === "ready") setShown({ key, match: loaded.match });
  }
  useDroppedFile(open);

  const notice = problem && (
    <Notice tone="bad">
      <p>
        <b>{problem.fileName}</b>: {problem.message}
      </p>
    </Notice>
  );
  if (shown) {
    return (
      <div className="space-y-4">
        <header className="flex flex-wrap items-center gap-x-6 gap-y-2">
          <ReplayHeading match={shown.match} />
          <FileButton label="Open another" onChoose={open} />
        </header>
        {notice}
        <Viewer key={shown.key} match={shown.match} setting="file" />
      </div>
    );
  }
  return (
    <div className="mx-auto max-w-2xl space-y-6 pt-6">
      <PageHeading title="Open a replay">
        It plays here in your browser, and is not sent anywhere.
      </PageHeading>
      {notice}
      <div className="grid justify-items-center gap-3 rounded-2xl border-2 border-dashed border-control bg-well px-6 py-14 text-center">
        <Film size={32} className="text-accent" />
        <p className="text-xl font-extrabold">Drop a replay on this page</p>
        <FileButton label="Choose a file" onChoose={open} />
        <p className="max-w-md text-sm text-muted">
          Download one from any match, or save one with{" "}
          <code className="whitespace-nowrap">botladder play --replay</code>. The limit is{" "}
          {MOST_REPLAY_MEGABYTES} MB.
        </p>
      </div>
    </div>
  );
}

interface FileButtonProps {
  label: string;
  onChoose(file: File): void;
}

function FileButton({ label, onChoose }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  function takeFile(): void {
    const file = input.current?.files?.[0];
    if (!input.current || !file) return;
    onChoose(file);
    // The same file may hold a new match next time, and the keys are now the viewer's.
    input.current.value = "";
    input.current.blur();
  }

  return (
    <label className="button relative outline-offset-2 outline-accent has-focus-visible:outline-3">
      <FolderOpen size={17} /> {label}
      <input ref={input} type="file" onChange={takeFile} className="sr-only" />
    </label>
  );
}

/** Takes a file that is dropped anywhere on the page, which the browser would else leave for. */
function useDroppedFile(onDrop: (file: File) => void): void {
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) onDrop(file);
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener("dragover", onDrag, { signal: listening.signal });
    window.addEventListener("drop", onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
