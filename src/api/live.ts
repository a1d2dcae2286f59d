import type { User } from "@/server/accounts/players";
import type { Topic } from "@/server/context";
import type { RequestContext } from "./trpc";

/** A subscription's body: the view at once, and again whenever it has changed. */
export async function* live<View>(
  { core, identify }: RequestContext,
  topic: Topic,
  signal: AbortSignal | undefined,
  read: (user: User | null) => View,
): AsyncGenerator<View> {
  let sent = "";
  for await (const _ of core.changesOf(topic, signal)) {
    const view = read(identify());
    const text = JSON.stringify(view);
    if (text !== sent) yield view;
    sent = text;
  }
}
