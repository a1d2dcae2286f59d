"use client";

import type { ComponentProps, ReactElement } from "react";
import { Notice } from "./notice";
import { type FormAction, useFormAction } from "./use-form-action";

/** A form that is only a button. It stands in a wrapping row, and a failure takes a line of that. */
export function ActionButton({
  action,
  ...attributes
}: ComponentProps<"button"> & { action: FormAction }): ReactElement {
  const { result, isPending, post, send } = useFormAction(action);
  return (
    <>
      <form
        action={post}
        onSubmit={(event) => {
          event.preventDefault();
          send(new FormData());
        }}
      >
        <button type="submit" disabled={isPending} {...attributes} />
      </form>
      {result?.ok === false && (
        <div className="basis-full">
          <Notice tone="bad">{result.message}</Notice>
        </div>
      )}
    </>
  );
}
