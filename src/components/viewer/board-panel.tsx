import { LoaderCircle, TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { classes } from "../ui/classes";
import type { Loading } from "./loading";

/** The dark panel around a board. Games are drawn for the night, so it is dark in both themes. */
export function BoardPanel({ className, ...attributes }: ComponentProps<"div">): ReactElement {
  return (
    <div
      data-theme="dark"
      className={classes("tile min-w-0 overflow-hidden text-ink", className)}
      {...attributes}
    />
  );
}

/** The panel with words where the board would be. */
export function BoardPlaceholder({ children }: { children: ReactNode }): ReactElement {
  return (
    <BoardPanel className="grid aspect-3/2 max-h-[75dvh] w-full place-content-center justify-items-center gap-3 p-6 text-center">
      {children}
    </BoardPanel>
  );
}

export function Waiting({ children }: { children: ReactNode }): ReactElement {
  return (
    <BoardPlaceholder>
      <LoaderCircle size={32} className="text-sun motion-safe:animate-spin" />
      <p role="status" className="max-w-xs text-muted">
        {children}
      </p>
    </BoardPlaceholder>
  );
}

export function NotReady({
  loading,
}: {
  loading: Exclude<Loading, { status: "ready" }>;
}): ReactElement {
  if (loading.status === "loading") return <Waiting>Loading the replay…</Waiting>;
  return (
    <BoardPlaceholder>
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
    </BoardPlaceholder>
  );
}
