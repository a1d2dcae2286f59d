"use client";

import {
  type ReactElement,
  type ReactNode,
  type SubmitEvent,
  startTransition,
  useActionState,
  useEffect,
  useRef,
} from "react";
import type { Parsed } from "@/engine";
import { CodeBlock } from "./code-block";
import { CopyButton } from "./copy-button";
import { Notice } from "./notice";

/** What a server action tells its form. A secret is shown this once, to be copied. */
export type FormResult = Parsed<{ message: string; secret?: string }> | null;

interface Props {
  action(previous: FormResult, fields: FormData): Promise<FormResult>;
  /** The words on the button. */
  submit: string;
  /** Sends the form as soon as the page is ready. */
  isAutomatic?: boolean;
  children?: ReactNode;
}

export function ActionForm({ action, submit, isAutomatic, children }: Props): ReactElement {
  const [result, send, isPending] = useActionState(action, null);
  const form = useRef<HTMLFormElement>(null);
  const wasSent = useRef(false);

  useEffect(() => {
    if (isAutomatic && !wasSent.current) form.current?.requestSubmit();
  }, [isAutomatic]);

  useEffect(() => {
    if (result?.ok) form.current?.reset();
  }, [result]);

  /** Left to itself, React would clear the fields after a refusal too. */
  function sendAndKeepFields(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    wasSent.current = true;
    const fields = new FormData(event.currentTarget);
    startTransition(() => send(fields));
  }

  return (
    <form ref={form} action={send} onSubmit={sendAndKeepFields} className="grid grid-cols-1 gap-4">
      {children}
      {result && !isPending && <Outcome result={result} />}
      <button
        type="submit"
        disabled={isPending}
        className="button button-primary justify-self-start"
      >
        {submit}
      </button>
    </form>
  );
}

function Outcome({ result }: { result: NonNullable<FormResult> }): ReactElement {
  if (!result.ok) return <Notice tone="bad">{result.message}</Notice>;
  const { message, secret } = result.value;
  return (
    <Notice tone="good">
      <p>{message}</p>
      {secret && (
        <>
          <CodeBlock isCompact label="Secret" text={secret} />
          <CopyButton text={secret} />
        </>
      )}
    </Notice>
  );
}
