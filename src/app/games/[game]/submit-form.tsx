import type { ReactElement, SubmitEvent } from "react";
import { client } from "@/api/client";
import type { LadderOverview } from "@/api/types";
import { ClosedNotice, IfOpen } from "@/components/contest/submission-window";
import { OptionalLabel } from "@/components/label/fields";
import { ProblemNotice } from "@/components/problem-notice";
import { FileDrop } from "@/components/ui/file-drop";
import { useRequest } from "@/components/use-request";
import { at, isAbove } from "@/engine";
import { MAX_SOURCE_BYTES, megabytes } from "@/runner/reading/limits";
import { type Draft, type Language, toSubmission } from "./draft";
import { LanguageSelect } from "./language-select";

interface DraftProps {
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

interface Props extends DraftProps {
  ladder: LadderOverview;
  languages: readonly Language[];
}

const MODES = [
  ["upload", "Upload a file"],
  ["paste", "Paste code"],
] as const;

export function SubmitForm({ ladder, languages, draft, change }: Props): ReactElement {
  const { isPending, problem, create, dismiss } = useRequest();
  const isUpload = draft.mode === "upload";
  const isBronzeOpen = ladder.leagues.some(
    ({ league, opensAt }) => league === "bronze" && !opensAt,
  );
  const maySkipWood =
    ladder.allowsBronzeStart &&
    isBronzeOpen &&
    isAbove("bronze", ladder.mine?.league ?? at(ladder.leagues, 0).league);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    create("/submissions", async () =>
      client.submissions.submit.mutate(await toSubmission(ladder, draft)),
    );
  }

  /** A problem speaks of the bot that was sent, so it goes when another takes its place. */
  function changeBot(changes: Partial<Draft>): void {
    dismiss();
    change({ ...changes, entry: "" });
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-4">
      <div className="flex gap-1.5">
        {MODES.map(([mode, label]) => (
          <button
            key={mode}
            type="button"
            aria-pressed={draft.mode === mode}
            onClick={() => changeBot({ mode })}
            className="chip"
          >
            {label}
          </button>
        ))}
      </div>
      {isUpload ? (
        <FileDrop
          label="Source file or zip"
          hint={`One source file of up to ${megabytes(MAX_SOURCE_BYTES)}, or a .zip, .tar.gz or .tar`}
          file={draft.file}
          onChoose={(file) => changeBot({ file })}
        />
      ) : (
        <SourceField draft={draft} change={change} />
      )}
      <LanguageSelect
        languages={languages}
        canDetect={isUpload}
        value={isUpload ? draft.fileLanguage : draft.sourceLanguage}
        onChange={(id) => changeBot(isUpload ? { fileLanguage: id } : { sourceLanguage: id })}
      />
      {maySkipWood && <BronzeStart draft={draft} change={change} />}
      <IfOpen>
        <OptionalLabel label={draft.label} onChange={(label) => change({ label })} />
      </IfOpen>
      {problem && <ProblemNotice problem={problem} />}
      {problem?.choices && <EntryChoice entries={problem.choices} draft={draft} change={change} />}
      <ClosedNotice />
      <IfOpen>
        <button type="submit" disabled={isPending} className="button">
          {isPending ? "Sending…" : "Submit"}
        </button>
      </IfOpen>
    </form>
  );
}

function SourceField({ draft, change }: DraftProps): ReactElement {
  return (
    <textarea
      aria-label="Source code"
      value={draft.source}
      onChange={(event) => change({ source: event.target.value })}
      rows={14}
      wrap="off"
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      className="field bg-well font-mono text-[0.8125rem] [font-variant-ligatures:none]"
    />
  );
}

function BronzeStart({ draft, change }: DraftProps): ReactElement {
  return (
    <label className="flex gap-2.5 text-sm text-muted">
      <input
        type="checkbox"
        checked={draft.startsInBronze}
        onChange={(event) => change({ startsInBronze: event.target.checked })}
        className="mt-0.5 size-4 shrink-0 accent-accent"
      />
      <span>
        <b className="text-ink">Start in Bronze.</b> For a finished bot: it skips the wood leagues,
        and there is no way back.
      </span>
    </label>
  );
}

function EntryChoice({ entries, draft, change }: DraftProps & { entries: string[] }): ReactElement {
  return (
    <fieldset className="max-h-60 min-w-0 space-y-1 overflow-y-auto">
      <legend className="font-bold">Which file starts your bot?</legend>
      {entries.map((entry) => (
        <label
          key={entry}
          className="flex items-center gap-2.5 p-1 font-mono text-sm wrap-anywhere"
        >
          <input
            type="radio"
            name="entry"
            required
            checked={draft.entry === entry}
            onChange={() => change({ entry })}
            className="size-4 shrink-0 accent-accent"
          />
          {entry}
        </label>
      ))}
    </fieldset>
  );
}
