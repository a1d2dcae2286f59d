import { createHash } from "node:crypto";
import path from "node:path";
import { QueueError } from "../queue";
import { Consumer, type Cores } from "./consumer";
import type { Link } from "./link";
import { type Abilities, findServer } from "./server-info";
import { everyBeat } from "./timing";

interface RemoteWorker {
  /** Settles if a server turns this machine down, which may be after the server's upgrade. */
  refused: Promise<QueueError>;
  drain(): Promise<void>;
  close(): Promise<void>;
}

/**
 * A site erases every build that it does not know, so it must not see those of other sites, or of
 * `botladder play`. Its name comes from Redis, and is hashed so that it can't be a path.
 */
function siteFolder(cacheFolder: string, site: string): string {
  const digest = createHash("sha256").update(site).digest("hex");
  return path.join(cacheFolder, `site-${digest.slice(0, 16)}`);
}

/** Works for the server that holds this Redis, and follows it through its restarts. */
export function startRemoteWorker(link: Link, own: Abilities, cores: Cores): RemoteWorker {
  let consumer: Consumer | undefined;
  let isStopped = false;
  let refuse: (error: QueueError) => void;
  const refused = new Promise<QueueError>((resolve) => {
    refuse = resolve;
  });

  async function followServer(): Promise<void> {
    const server = await findServer(link.redis, own);
    // With no server to be found, Redis may just have been emptied under a server that lives on.
    if (!server || isStopped) return;
    if ("refusal" in server) {
      refuse(new QueueError(`This worker is refused. ${server.refusal}`));
    } else if (server.run !== consumer?.run) {
      // Nobody waits for the results of an earlier run.
      await consumer?.close();
      if (isStopped) return;
      const cacheFolder = siteFolder(cores.cacheFolder, server.site);
      consumer = new Consumer(link, server, { ...cores, cacheFolder });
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
      if (link.isUp) await consumer?.drain();
    },
    async close() {
      stop();
      await consumer?.close();
      link.close();
    },
  };
}
