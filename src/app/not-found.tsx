import type { Metadata } from "next";
import type { ReactElement } from "react";
import { DeadEnd } from "@/components/shell/dead-end";
import { Link } from "@/components/ui/link";

export const metadata: Metadata = { title: "Not found" };

export default function NotFound(): ReactElement {
  return (
    <DeadEnd title="A rung is missing">
      <p className="text-muted">There is no page at this address.</p>
      <Link href="/" className="button button-primary">
        Back to the games
      </Link>
    </DeadEnd>
  );
}
