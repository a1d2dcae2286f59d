import type { ReactElement } from "react";

export function DescriptionField({ text }: { text?: string }): ReactElement {
  return (
    <label className="grid gap-1">
      <b>Description (optional)</b>
      <textarea
        name="description"
        rows={4}
        maxLength={4000}
        defaultValue={text}
        placeholder="Who it is for, the prizes, where to get help"
        className="field"
      />
    </label>
  );
}
