import { LoaderCircle, TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { classes } from "../ui/classes";
import type { Loading } from "./loading";

/** The dark case around a board. Games are drawn for the night, so it is dark in both themes. */
export function Cabinet({ className, ...attributes }: ComponentProps<"div">): ReactElement {
  return (
    <div
      data-theme="dark"
      className={classes("tile min-w-0 overflow-hidden text-ink", className)}
      {...attributes}
    />
  );
}

/** A cabinet with words where the board would be. */
export function IdleCabinet({ children }: { children: ReactNode }): ReactElement {
  return (
    <Cabinet className="grid aspect-3/2 max-h-[75dvh] w-full place-content-center justify-items-center gap-3 p-6 text-center">
      {children}
    </Cabinet>
  );
}

export function Waiting({ children }: { children: ReactNode }): ReactElement {
  return (
    <IdleCabinet>
      <LoaderCircle size={32} className="text-sun motion-safe:animate-spin" />
      <p role="status" className="max-w-xs text-muted">
        {children}
      </p>
    </IdleCabinet>
  );
}

export function NotReady({
  loading,
}: {
  loading: Exclude<Loading, { status: "ready" }>;
}): ReactElement {
  if (loading.status === "loading") return <Waiting>Loading the replay…</Waiting>;
  return (
    <IdleCabinet>
      <TriangleAlert size={32} className="text-bad" />
      <p role="alert">
        <b className="block text-lg">The replay can't be shown</b>
        {loading.message}
      </p>
      {loading.retry && (
        <button type="button" className="button" onClick={loading.retry}>
          Try again
        </button>
      )}
    </IdleCabinet>
  );
}
