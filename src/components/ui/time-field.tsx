"use client";

import { type ReactElement, useState } from "react";
import { Field } from "./field";
import { useTimeZone } from "./local-time";

interface Props {
  label: string;
  name: string;
  initial?: string;
  isOptional?: boolean;
}

/** Swedish dates are written year first, as the input wants them. */
function wallClock(time: string, timeZone: string): string {
  return new Date(time).toLocaleString("sv", { timeZone }).replace(" ", "T").slice(0, 16);
}

/** Takes a time on the user's own clock, and sends it in UTC. */
export function TimeField({ label, name, initial, isOptional }: Props): ReactElement {
  const zone = useTimeZone();
  const [typed, setTyped] = useState<string | null>(null);
  const shown = typed ?? (initial ? wallClock(initial, zone) : "");
  const utc = typed === null ? initial : new Date(typed).toJSON();
  return (
    <div className="min-w-0">
      <Field
        label={label}
        type="datetime-local"
        max="9999-12-31T23:59"
        required={!isOptional}
        value={shown}
        onChange={(event) => setTyped(event.target.value)}
      />
      <input type="hidden" name={name} value={utc ?? ""} />
    </div>
  );
}
