import { QueueError } from "../queue";
import type { Link } from "./link";
import { type Abilities, readNotice } from "./notice";
import { type Cores, Shift } from "./shift";
import { everyBeat } from "./timing";

interface RemoteWorker {
  /** Settles if a server turns this machine down, which may be after the server's upgrade. */
  refused: Promise<QueueError>;
  drain(): Promise<void>;
  close(): Promise<void>;
}

/** Works for the server that holds this Redis, and follows it through its restarts. */
export function startRemoteWorker(link: Link, own: Abilities, cores: Cores): RemoteWorker {
  let shift: Shift | undefined;
  let isStopped = false;
  let refuse: (error: QueueError) => void;
  const refused = new Promise<QueueError>((resolve) => {
    refuse = resolve;
  });

  async function followServer(): Promise<void> {
    const notice = await readNotice(link.redis, own);
    // With no notice, Redis may just have been emptied under a server that lives on.
    if (!notice || isStopped) return;
    if ("refusal" in notice) {
      refuse(new QueueError(`This worker is refused. ${notice.refusal}`));
    } else if (notice.run !== shift?.run) {
      // Nobody waits for the results of an earlier run.
      await shift?.close();
      if (isStopped) return;
      shift = new Shift(link, notice.run, cores);
      link.log.info({ workers: cores.workers }, "Joined a server");
    }
  }
  const stopLooking = everyBeat(followServer, link.report);

  function stop(): void {
    isStopped = true;
    void stopLooking();
  }

  return {
    refused,
    async drain() {
      stop();
      if (link.isUp) await shift?.drain();
    },
    async close() {
      stop();
      await shift?.close();
      link.close();
    },
  };
}
