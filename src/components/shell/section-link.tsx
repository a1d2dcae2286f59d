"use client";

import { usePathname } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { Link } from "../ui/link";

/** A link in the header, which is marked on every page under its address. */
export function SectionLink({
  href,
  children,
}: {
  href: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Link
      href={href}
      aria-current={`${usePathname()}/`.startsWith(`${href}/`) || undefined}
      className="content-center py-1 text-center font-semibold text-muted decoration-accent decoration-2 underline-offset-4 hover:text-ink aria-[current]:text-ink aria-[current]:underline max-sm:w-min max-sm:leading-tight sm:whitespace-nowrap"
    >
      {children}
    </Link>
  );
}
