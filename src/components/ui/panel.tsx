import type { ReactElement, ReactNode } from "react";

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="panel min-w-0 space-y-4 p-5">
      <h2 className="text-2xl font-extrabold tracking-tight">{title}</h2>
      {children}
    </section>
  );
}
