import { type ReactElement, useId } from "react";
import { LABEL_LIMITS } from "@/api/label-limits";
import type { Label } from "@/api/types";
import { countOf } from "../format";

/** A name and a note as they are typed. */
export type TypedLabel = Record<keyof Label, string>;

export const BLANK_LABEL: TypedLabel = { name: "", note: "" };

interface Props {
  label: TypedLabel;
  onChange(label: TypedLabel): void;
}

/** The fields have no `maxLength`, which would cut pasted text short without a word. */
export function LabelFields({ label, onChange }: Props): ReactElement {
  const id = useId();
  return (
    <div className="space-y-2">
      <label className="grid gap-1">
        <b>Version name</b>
        <input
          value={label.name}
          onChange={({ target }) => onChange({ ...label, name: target.value })}
          aria-describedby={`${id}-name`}
          autoComplete="off"
          dir="auto"
          className="field"
        />
      </label>
      <Excess id={`${id}-name`} label={label} part="name" />
      <label className="grid gap-1">
        <b>Note</b>
        <textarea
          value={label.note}
          onChange={({ target }) => onChange({ ...label, note: target.value })}
          aria-describedby={`${id}-note`}
          placeholder="What changed, and what to try next"
          rows={3}
          dir="auto"
          className="field"
        />
      </label>
      <Excess id={`${id}-note`} label={label} part="note" />
      <p className="text-sm text-muted">
        Up to {LABEL_LIMITS.name} and {LABEL_LIMITS.note} characters. Only you, any teammates and
        the organisers see them.
      </p>
    </div>
  );
}

function Excess({
  id,
  label,
  part,
}: {
  id: string;
  label: TypedLabel;
  part: keyof Label;
}): ReactElement {
  const excess = [...label[part].trim()].length - LABEL_LIMITS[part];
  return (
    <p id={id} aria-live="polite" className="text-sm font-bold text-bad empty:hidden">
      {excess > 0 && `The ${part} is ${countOf(excess, "character")} too long.`}
    </p>
  );
}

/** For where one submits. It starts folded, since a first bot needs neither. */
export function OptionalLabel(props: Props): ReactElement {
  return (
    <details>
      <summary className="text-sm leading-6 font-semibold text-muted">
        Name this version (optional)
      </summary>
      <div className="pt-2">
        <LabelFields {...props} />
      </div>
    </details>
  );
}
