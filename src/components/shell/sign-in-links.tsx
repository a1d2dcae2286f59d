"use client";

import { usePathname, useSearchParams } from "next/navigation";
import type { ReactElement } from "react";
import { withQuery } from "../addresses";
import { Link } from "../ui/link";

const ENTRANCES = /^\/(sign-in|register|link\/.*)?$/;

/** The page to which signing in brings the user back. */
function useNext(): string | null {
  const path = usePathname();
  const query = useSearchParams();
  return ENTRANCES.test(path) ? query.get("next") : withQuery(path, Object.fromEntries(query));
}

export function SignInButton(): ReactElement {
  return (
    <Link href={withQuery("/sign-in", { next: useNext() })} className="button button-primary">
      Go to the sign-in page
    </Link>
  );
}

export function SignInLinks(): ReactElement {
  const next = useNext();
  return (
    <>
      <Link
        href={withQuery("/sign-in", { next })}
        className="content-center font-bold whitespace-nowrap hover:text-accent max-sm:mr-2"
      >
        Sign in
      </Link>
      <Link href={withQuery("/register", { next })} className="button button-small">
        Register
      </Link>
    </>
  );
}
