"use client";

import type { ReactElement, ReactNode } from "react";

/** A page that could not be shown, under a ladder with a broken rung. */
export function DeadEnd({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="mx-auto grid max-w-lg justify-items-center gap-5 py-16 text-center text-lg">
      <svg
        aria-hidden="true"
        viewBox="0 0 80 120"
        fill="none"
        strokeWidth="7"
        strokeLinecap="round"
        className="h-36 rotate-6 stroke-ink"
      >
        <path d="M14 6v108M66 6v108M14 22h52M14 76h52M14 100h52" />
        <path d="M14 46l18 11M66 46l-17 14" className="stroke-accent" />
      </svg>
      <h1 className="text-4xl font-extrabold tracking-tight">{title}</h1>
      {children}
    </div>
  );
}
