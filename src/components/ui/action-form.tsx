"use client";

import {
  type ReactElement,
  type ReactNode,
  type SubmitEvent,
  useEffect,
  useRef,
  useState,
} from "react";
import { classes } from "./classes";
import { CodeBlock } from "./code-block";
import { CopyButton } from "./copy-button";
import { Dialog } from "./dialog";
import { Notice } from "./notice";
import { type FormAction, type FormResult, useFormAction } from "./use-form-action";

export type { FormResult };

interface Props {
  action: FormAction;
  /** The words on the button. */
  submit: string;
  /** Sends the form as soon as the page is ready. */
  isAutomatic?: boolean;
  /** What the action does that can't be undone. The form then asks before it sends. */
  warning?: string;
  /** For one of many like it in a list: whom or what this one acts on. Its button is small. */
  subject?: string;
  /** Good news of the step that led to this page. It stands as the form's answer until the next. */
  news?: string;
  /** For a form that makes things: those that exist. Its answer goes when what it made does. */
  existingIds?: number[];
  children?: ReactNode;
}

export function ActionForm({
  action,
  submit,
  isAutomatic,
  warning,
  subject,
  news,
  existingIds,
  children,
}: Props): ReactElement {
  const initial: FormResult = news ? { ok: true, value: { message: news } } : null;
  const { result, isPending, post, send } = useFormAction(action, initial);
  const madeId = result?.ok ? result.value.id : undefined;
  const isGone = madeId !== undefined && !existingIds?.includes(madeId);
  const [unconfirmed, setUnconfirmed] = useState<FormData | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const wasSent = useRef(false);

  useEffect(() => {
    if (isAutomatic && !wasSent.current) form.current?.requestSubmit();
  }, [isAutomatic]);

  useEffect(() => {
    if (result?.ok && wasSent.current) form.current?.reset();
  }, [result]);

  /** Left to itself, React would clear the fields after a refusal too. */
  function sendAndKeepFields(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    wasSent.current = true;
    const fields = new FormData(event.currentTarget);
    if (warning) setUnconfirmed(fields);
    else send(fields);
  }

  // Until React has loaded and can ask, a form with a warning has the method that sends nothing.
  return (
    <form
      ref={form}
      action={warning ? undefined : post}
      method={warning && "dialog"}
      onSubmit={sendAndKeepFields}
      className="grid grid-cols-1 gap-4"
    >
      {children}
      {result && !isGone && <Outcome result={result} />}
      <button
        type="submit"
        disabled={isPending}
        aria-label={subject && `${submit}: ${subject}`}
        className={classes(
          "button justify-self-start",
          subject ? "button-small" : "button-primary",
        )}
      >
        {submit}
      </button>
      {unconfirmed && (
        <Dialog title={`${submit}?`} onClose={() => setUnconfirmed(null)}>
          {(close) => (
            <>
              <p>{warning}</p>
              <div className="flex flex-wrap justify-end gap-3">
                <button type="button" className="button" onClick={close}>
                  Cancel
                </button>
                <button
                  type="button"
                  className="button button-primary"
                  onClick={() => {
                    close();
                    send(unconfirmed);
                  }}
                >
                  Yes, go ahead
                </button>
              </div>
            </>
          )}
        </Dialog>
      )}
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
