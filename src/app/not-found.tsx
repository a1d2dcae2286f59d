import type { Metadata } from "next";
import type { ReactElement } from "react";
import { DeadEnd } from "@/components/shell/dead-end";
import { SignInButton } from "@/components/shell/sign-in-links";
import { Link } from "@/components/ui/link";
import { capabilities, currentUser } from "./lookups";

export const metadata: Metadata = { title: "Not found" };

export default async function NotFound(): Promise<ReactElement> {
  const user = await currentUser();
  if (!user && (await capabilities()).isPrivate) {
    return (
      <DeadEnd title="This site is private">
        <SignInButton />
      </DeadEnd>
    );
  }
  return (
    <DeadEnd title="A rung is missing">
      <p className="text-muted">There is no page at this address, or it is private.</p>
      <div className="flex flex-wrap justify-center gap-3">
        {!user && <SignInButton />}
        <Link href="/" className={user ? "button button-primary" : "button"}>
          Back to the games
        </Link>
      </div>
    </DeadEnd>
  );
}
