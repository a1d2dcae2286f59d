"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, type SubmitEvent, useState } from "react";
import type { AddedGame } from "@/api/types";
import { withQuery } from "@/components/addresses";
import { fetchJson } from "@/components/fetch-json";
import { Field } from "@/components/ui/field";
import { FileDrop } from "@/components/ui/file-drop";
import { Notice } from "@/components/ui/notice";
import { useRequest } from "@/components/use-request";
import { MAX_PACK_BYTES, megabytes } from "@/runner/reading/limits";

async function upload(file: File | null, seats: string | undefined): Promise<AddedGame> {
  if (!file) throw new Error("Choose a zip, a tar or a jar first.");
  if (file.size > MAX_PACK_BYTES) {
    throw new Error(`${file.name} is over the limit of ${megabytes(MAX_PACK_BYTES)} for a pack.`);
  }
  const address = withQuery("/api/v1/packs", { name: file.name, seats });
  return fetchJson(
    address,
    { method: "PUT", body: file },
    "It could not be sent. If the file has changed since you chose it, choose it again.",
  );
}

function tellAdded({ game, version, ladderVersion }: AddedGame): string {
  if (version === ladderVersion) return `Added ${game}. Its ladder is open.`;
  return `Added version ${version} of ${game}, which new contests get. Its ladders keep their versions until you move them.`;
}

export function PackUpload(): ReactElement {
  const router = useRouter();
  const { isPending, problem, send, dismiss } = useRequest();
  const [file, setFile] = useState<File | null>(null);
  const [added, setAdded] = useState<AddedGame | null>(null);

  function choose(chosen: File): void {
    dismiss();
    setAdded(null);
    setFile(chosen);
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const seats = new FormData(event.currentTarget).get("seats")?.toString();
    setAdded(null);
    send(async () => {
      setAdded(await upload(file, seats));
      setFile(null);
      router.refresh();
    });
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-4">
      <FileDrop
        label="Pack or jar"
        hint={`A .zip, .tar.gz, .tar or .jar of up to ${megabytes(MAX_PACK_BYTES)}`}
        file={file}
        onChoose={choose}
      />
      {file?.name.toLowerCase().endsWith(".jar") && (
        <Field
          label="Seats"
          name="seats"
          defaultValue="2"
          pattern="[1-8](, ?[1-8]){0,7}"
          hint="A jar does not say how many bots it takes. Give each count, such as 2,3,4."
        />
      )}
      {problem && <Notice tone="bad">{problem.message}</Notice>}
      {added && <Notice tone="good">{tellAdded(added)}</Notice>}
      <button
        type="submit"
        disabled={isPending}
        className="button button-primary justify-self-start"
      >
        {isPending ? "Sending…" : "Add the game"}
      </button>
    </form>
  );
}
