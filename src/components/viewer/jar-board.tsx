import { LoaderCircle } from "lucide-react";
import {
  type ReactElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { JAR_VIEWER, type MatchRecord, packUrl } from "@/engine";
import type { PreparedMatch } from "./prepared-match";

interface Props {
  match: PreparedMatch;
  turn: number;
  progress: number;
  onLoading(isLoading: boolean): void;
  /** Shown when the jar has no viewer that works, or its pack is not here. */
  fallback: ReactNode;
}

/** A viewer's art may be some megabytes. */
const PATIENCE_SECONDS = 60;

/** Every viewer of the SDK draws at 1920 by 1080. */
const RATIO = 16 / 9;
const HEIGHT = "max(var(--least-board-height, 14rem), var(--board-height))";

function pageOf({ pack }: MatchRecord): string {
  return packUrl(encodeURIComponent(pack.hash), JAR_VIEWER.folder + JAR_VIEWER.page);
}

/**
 * A frame's own policy can't stop it from leaving for another address. Only its parent's can, so
 * the viewer is framed by this page, which has no script and allows that one address.
 */
function fenceAround(page: string): string {
  return `<!doctype html><html lang="en"><title>The game's own viewer</title>
<meta http-equiv="content-security-policy" content="frame-src ${location.origin}${page}">
<body style="margin: 0"><iframe sandbox="allow-scripts" src="${page}" tabindex="-1"
title="The game's own viewer" style="position: fixed; width: 100%; height: 100%; border: 0">
</iframe>`;
}

/** A browser holds back a frame that nobody can see, as in a tab that was opened for later. */
function isOnShow(frame: HTMLElement | null): boolean {
  const box = frame?.getBoundingClientRect();
  return !document.hidden && box !== undefined && box.bottom > 0 && box.top < window.innerHeight;
}

export function JarBoard({ match, fallback, ...moment }: Props): ReactNode {
  const { record } = match.replay;
  const [failed, setFailed] = useState<MatchRecord>();
  if (!record || failed === record) return fallback;
  return <Framed match={match} record={record} onFail={setFailed} {...moment} />;
}

interface FramedProps extends Omit<Props, "fallback"> {
  record: MatchRecord;
  onFail(record: MatchRecord): void;
}

function Framed({ match, record, turn, progress, onLoading, onFail }: FramedProps): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  const [fence, setFence] = useState<string>();
  const [isReady, setReady] = useState(false);
  const { names } = match;

  useEffect(() => {
    const page = pageOf(record);
    const stop = new AbortController();
    const { signal } = stop;
    const fail = (): void => void (signal.aborted || onFail(record));
    let seconds = 0;
    const timer = setInterval(() => {
      if (isOnShow(frame.current)) seconds += 1;
      if (seconds >= PATIENCE_SECONDS) fail();
    }, 1000);
    // The frame runs a stranger's script. All that it can do here is to say one of three words.
    function hear({ source, data }: MessageEvent): void {
      const viewer = frame.current?.contentWindow?.[0];
      if (!viewer || source !== viewer) return;
      if (data === "failed") fail();
      if (data === "waiting") {
        viewer.postMessage({ views: record.steps.flatMap(({ view }) => view ?? []), names }, "*");
      }
      if (data === "ready") {
        clearInterval(timer);
        setReady(true);
      }
    }
    window.addEventListener("message", hear, { signal });
    // A frame does not tell its parent of a missing page.
    fetch(page, { signal }).then(({ ok }) => (ok ? setFence(fenceAround(page)) : fail()), fail);
    return () => {
      stop.abort();
      clearInterval(timer);
      setFence(undefined);
      setReady(false);
    };
  }, [record, names, onFail]);

  // An ordinary effect may come after the first frame, which would already have begun a turn.
  useLayoutEffect(() => {
    onLoading(!isReady);
    return () => onLoading(false);
  }, [isReady, onLoading]);

  // A seat that is asked twice in one of the game's turns makes a turn of ours with no view.
  const frameNumber = useMemo(
    () => record.steps.slice(1, turn + 1).filter(({ view }) => view).length,
    [record, turn],
  );
  const shownProgress = turn > 0 && record.steps[turn]?.view ? progress : 1;
  useEffect(() => {
    const moment = { frame: frameNumber, progress: shownProgress };
    if (isReady) frame.current?.contentWindow?.[0]?.postMessage(moment, "*");
  }, [isReady, frameNumber, shownProgress]);

  return (
    <div
      className="relative mx-auto grid place-items-center"
      style={{ width: `min(100%, ${HEIGHT} * ${RATIO})`, aspectRatio: RATIO }}
    >
      {fence && (
        <iframe
          ref={frame}
          srcDoc={fence}
          title={`The ${match.game.name} board`}
          tabIndex={-1}
          className="absolute size-full"
        />
      )}
      {!isReady && (
        <div role="status" className="absolute grid size-full place-items-center bg-well">
          <LoaderCircle size={32} className="text-sun motion-safe:animate-spin" />
          <span className="sr-only">Loading the game's viewer…</span>
        </div>
      )}
    </div>
  );
}
