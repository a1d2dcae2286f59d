import type { Reader } from "@/server/accounts/players";
import type { Topic } from "@/server/context";
import type { RequestContext } from "./trpc";

/** A subscription's body: the view at once, and again whenever it has changed. */
export async function* live<View>(
  { core, reader }: RequestContext,
  topic: Topic,
  signal: AbortSignal | undefined,
  read: (reader: Reader | null) => View,
): AsyncGenerator<View> {
  let sent = "";
  for await (const _ of core.changesOf(topic, signal)) {
    // A stream can outlive the session that opened it, or its reader's rights.
    const view = read(reader && core.readerOfSession(reader.id, reader.epoch));
    const text = JSON.stringify(view);
    if (text !== sent) yield view;
    sent = text;
  }
}
