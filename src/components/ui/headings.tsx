import type { ReactElement, ReactNode } from "react";

interface PageHeadingProps {
  eyebrow?: ReactNode;
  title: ReactNode;
  children?: ReactNode;
}

export function PageHeading({ eyebrow, title, children }: PageHeadingProps): ReactElement {
  return (
    <header className="min-w-0 space-y-2">
      {eyebrow && <p className="eyebrow">{eyebrow}</p>}
      <h1 className="text-4xl font-extrabold tracking-tight wrap-anywhere sm:text-5xl">{title}</h1>
      {children && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1 text-lg text-muted">
          {children}
        </div>
      )}
    </header>
  );
}

interface SectionProps {
  title: string;
  id?: string;
  /** A link or a button at the end of the heading's line. */
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, id, action, children }: SectionProps): ReactElement {
  return (
    <section id={id} className="min-w-0 scroll-mt-4 space-y-4">
      <div className="flex items-center gap-4">
        <h2 className="text-2xl font-extrabold tracking-tight">{title}</h2>
        <div className="rungs grow text-line" />
        {action}
      </div>
      {children}
    </section>
  );
}
