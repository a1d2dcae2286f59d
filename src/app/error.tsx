"use client";

import type { ReactElement } from "react";
import { DeadEnd } from "@/components/shell/dead-end";

export default function PageError({ retry }: { retry(): void }): ReactElement {
  return (
    <DeadEnd title="Something slipped">
      <p className="text-muted">
        This page could not be shown. The server may be down; if it is not, its log has the cause.
      </p>
      <button type="button" className="button button-primary" onClick={() => retry()}>
        Try again
      </button>
    </DeadEnd>
  );
}
