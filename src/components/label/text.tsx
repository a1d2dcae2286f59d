import type { ReactElement } from "react";
import type { Label } from "@/api/types";

export function LabelText({ name, note }: Label): ReactElement | null {
  if (!name && !note) return null;
  return (
    <div className="wrap-anywhere">
      {name && (
        <p className="text-lg font-bold">
          <bdi>{name}</bdi>
        </p>
      )}
      {note && (
        <p dir="auto" className="w-fit max-w-prose whitespace-pre-wrap text-muted">
          {note}
        </p>
      )}
    </div>
  );
}
