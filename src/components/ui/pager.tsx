import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "./link";

interface Way {
  label: string;
  /** Null where there is no such page. */
  href: string | null;
}

export function Pager({
  back,
  on,
  children,
}: {
  back: Way;
  on: Way;
  children?: ReactNode;
}): ReactElement | null {
  if (!back.href && !on.href) return null;
  return (
    <nav aria-label="Pages" className="grid grid-cols-[1fr_auto_1fr] items-center gap-2">
      {back.href && (
        <Link href={back.href} className="button button-small justify-self-start">
          <ChevronLeft size={16} /> {back.label}
        </Link>
      )}
      <p className="col-start-2 text-sm text-muted">{children}</p>
      {on.href && (
        <Link href={on.href} className="button button-small justify-self-end">
          {on.label} <ChevronRight size={16} />
        </Link>
      )}
    </nav>
  );
}
