"use client";

import { usePathname } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { Link } from "./link";

/** A tab that knows whether it is the page on show. */
export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactElement {
  return (
    <Link
      href={href}
      aria-current={usePathname() === href.split("?")[0] ? "page" : undefined}
      className="-mb-0.5 content-center text-center border-b-4 whitespace-nowrap border-transparent px-1.5 py-2 text-sm font-bold text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink sm:px-4 sm:text-lg"
    >
      {children}
    </Link>
  );
}
