"use client";

import { usePathname, useSearchParams } from "next/navigation";
import type { ReactElement } from "react";
import { withQuery } from "../addresses";
import { Link } from "../ui/link";

const ENTRANCES = /^\/(sign-in|register|link\/.*)?$/;

/** Both links bring the user back to this page. */
export function SignInLinks(): ReactElement {
  const path = usePathname();
  const query = useSearchParams();
  const next = ENTRANCES.test(path)
    ? query.get("next")
    : withQuery(path, Object.fromEntries(query));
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
