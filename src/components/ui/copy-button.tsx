"use client";

import { Check, Copy } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";

const LABELS = { ready: "Copy", copied: "Copied", refused: "Select it to copy" } as const;
const FEEDBACK_MS = 2500;

export function CopyButton({ text }: { text: string }): ReactElement {
  const [state, setState] = useState<keyof typeof LABELS>("ready");

  useEffect(() => {
    if (state === "ready") return;
    const timer = setTimeout(() => setState("ready"), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      // A page served over plain HTTP, as in a classroom, has no clipboard.
      setState("refused");
    }
  }

  return (
    <button type="button" className="button button-small" onClick={copy}>
      {state === "copied" ? <Check size={15} /> : <Copy size={15} />}
      <span aria-live="polite">{LABELS[state]}</span>
    </button>
  );
}
