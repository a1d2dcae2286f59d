"use client";

import { type ReactElement, type ReactNode, useEffect, useId, useState } from "react";

interface Props {
  title: ReactNode;
  onClose(): void;
  children(close: () => void): ReactNode;
}

/** Open from the moment it is rendered. Closing it gives the focus back to what opened it. */
export function Dialog({ title, onClose, children }: Props): ReactElement {
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const titleId = useId();
  useEffect(() => dialog?.showModal(), [dialog]);
  return (
    <dialog
      ref={setDialog}
      aria-labelledby={titleId}
      onClose={onClose}
      className="tile m-auto w-md max-w-[calc(100vw-2rem)] space-y-4 p-6 text-left text-base font-normal text-ink wrap-anywhere backdrop:bg-black/60"
    >
      <h2 id={titleId} className="text-2xl font-extrabold tracking-tight">
        {title}
      </h2>
      {children(() => dialog?.close())}
    </dialog>
  );
}
