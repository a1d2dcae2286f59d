"use client";

import { Check, Copy } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";

const FEEDBACK = { copied: "Copied", refused: "Select it to copy" } as const;
const FEEDBACK_MS = 2500;

interface Props {
  /** A function, for a text that is only worth making when it is wanted. */
  text: string | (() => string);
  label?: string;
}

export function CopyButton({ text, label = "Copy" }: Props): ReactElement {
  const [state, setState] = useState<keyof typeof FEEDBACK | "ready">("ready");

  useEffect(() => {
    if (state === "ready") return;
    const timer = setTimeout(() => setState("ready"), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    const whole = typeof text === "string" ? text : text();
    try {
      await navigator.clipboard.writeText(whole);
      setState("copied");
    } catch {
      setState(copyByCommand(whole) ? "copied" : "refused");
    }
  }

  return (
    <button type="button" className="button button-small" onClick={copy}>
      {state === "copied" ? <Check size={15} /> : <Copy size={15} />}
      <span aria-live="polite">{state === "ready" ? label : FEEDBACK[state]}</span>
    </button>
  );
}

/** A page served over plain HTTP, as in a classroom, has no clipboard but by this older way. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}
