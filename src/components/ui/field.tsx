import { type ComponentProps, type ReactElement, useId } from "react";

interface Props extends ComponentProps<"input"> {
  label: string;
  hint?: string;
}

export function Field({ label, hint, ...attributes }: Props): ReactElement {
  const hintId = useId();
  return (
    <div className="space-y-1">
      <label className="grid gap-1">
        <span className="font-bold">{label}</span>
        <input required className="field" aria-describedby={hint && hintId} {...attributes} />
      </label>
      {hint && (
        <p id={hintId} className="text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
