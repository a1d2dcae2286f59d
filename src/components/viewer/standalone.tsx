// The script of the page that `botladder view` serves. It is bundled apart from the site.
import { type ReactElement, Suspense, use } from "react";
import { createRoot } from "react-dom/client";
import { NotReady } from "./board-panel";
import { loadFile } from "./load-file";
import type { Loading } from "./loading";
import { ReplayHeading } from "./replay-heading";
import { Viewer } from "./viewer";

async function fetchReplay(): Promise<Loading> {
  try {
    const response = await fetch("replay.json");
    if (!response.ok) return { status: "failed", message: await response.text() };
    return await loadFile(await response.blob());
  } catch {
    return { status: "failed", message: "The command that served it has ended. Run it again." };
  }
}

function Page({ fetching }: { fetching: Promise<Loading> }): ReactElement {
  const loading = use(fetching);
  if (loading.status !== "ready") return <NotReady loading={loading} />;
  return (
    <>
      <ReplayHeading match={loading.match} />
      <Viewer match={loading.match} setting="address" />
    </>
  );
}

createRoot(document.body).render(
  <main className="page-width space-y-4 py-5">
    <Suspense fallback={<NotReady loading={{ status: "loading" }} />}>
      <Page fetching={fetchReplay()} />
    </Suspense>
  </main>,
);
