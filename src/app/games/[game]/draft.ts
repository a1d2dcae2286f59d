import type { ApiInputs, ApiOutputs, LadderOverview } from "@/api/types";
import { toBase64 } from "@/components/base64";
import type { TypedLabel } from "@/components/label/fields";
import { MAX_SOURCE_BYTES, MAX_UPLOAD_BYTES, megabytes } from "@/runner/reading/limits";

export type Language = ApiOutputs["site"]["capabilities"]["languages"][number];

/** The language to show someone who has chosen none. */
export function firstLanguage(languages: readonly Language[]): Language["id"] {
  const usable = languages.filter(({ available }) => available).map(({ id }) => id);
  return usable.find((id) => id === "python") ?? usable[0] ?? "python";
}

/** What the submit form holds. The file and the pasted code are both kept, whichever is in use. */
export interface Draft {
  mode: "upload" | "paste";
  file: File | null;
  /** Empty to have it detected. */
  fileLanguage: string;
  /** Empty unless the server has asked which file of an archive starts the bot. */
  entry: string;
  source: string;
  sourceLanguage: string;
  startsInBronze: boolean;
  label: TypedLabel;
}

/** Rejects, with a message for the player, if there is nothing that can be sent. */
export async function toSubmission(
  { game, ladder }: LadderOverview,
  draft: Draft,
): Promise<ApiInputs["submissions"]["submit"]> {
  const { mode, file, source } = draft;
  const league = draft.startsInBronze ? "bronze" : undefined;
  const terms = { game, ladder, league, ...draft.label } as const;
  if (mode === "paste") return { ...terms, language: draft.sourceLanguage, source };
  if (!file) throw new Error("Choose a file first, or paste your code.");
  // The server would refuse it too, but only after the wait for the upload.
  if (file.size > MAX_UPLOAD_BYTES) {
    throw new Error(
      `${file.name} is too large. The limit is ${megabytes(MAX_SOURCE_BYTES)} for a source file, and ${megabytes(MAX_UPLOAD_BYTES)} for a zip or tar.`,
    );
  }
  const upload = { name: file.name, base64: await toBase64(file), entry: draft.entry || undefined };
  return { ...terms, language: draft.fileLanguage || undefined, file: upload };
}
