import type { ReactElement } from "react";
import { textField } from "@/app/forms";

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

/** A browser counts a line break as one character against the limit, and sends it as two. */
export function descriptionIn(fields: FormData): string {
  return textField(fields, "description").replaceAll("\r\n", "\n");
}
