"use client";

import { type ReactElement, useEffect } from "react";
import { isLostConnection, isServerUp } from "@/components/health";
import { DeadEnd } from "@/components/shell/dead-end";

const LOOK_AGAIN_MS = 2000;

export interface ErrorProps {
  error: Error;
  retry(): void;
}

export default function PageError({ error, retry }: ErrorProps): ReactElement {
  if (isLostConnection(error)) return <CutOff />;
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

/** A board on a projector must come back from a restart with nobody at its keyboard. */
function CutOff(): ReactElement {
  useEffect(() => {
    const timer = setInterval(async () => {
      if (!(await isServerUp())) return;
      clearInterval(timer);
      location.reload();
    }, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <DeadEnd title="The server can't be reached">
      <p className="text-muted">This page will catch up when it is back.</p>
    </DeadEnd>
  );
}
