import type { ReactElement, ReactNode } from "react";
import { withQuery } from "@/components/addresses";
import { Link } from "@/components/ui/link";

/** Asks a visitor to sign in, and brings them back to `next`. */
export function Invitation({
  next,
  children,
}: {
  next: string;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <p className="text-muted">{children}</p>
      <p className="flex items-center gap-4">
        <Link href={withQuery("/register", { next })} className="button">
          Create an account
        </Link>
        <Link href={withQuery("/sign-in", { next })} className="link">
          I have one
        </Link>
      </p>
    </>
  );
}
