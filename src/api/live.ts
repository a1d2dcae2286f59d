import { getTRPCErrorFromUnknown, TRPCError } from "@trpc/server";
import type { User } from "@/server/accounts/players";
import type { Topic } from "@/server/context";
import { isRefusal } from "./errors";
import { explainAndLog, type RequestContext, SIGN_IN_NEEDED } from "./trpc";

/** A subscription's body: the view at once, and again whenever it has changed. */
export async function* live<View>(
  { core, identify, user: opener }: RequestContext,
  topic: Topic,
  signal: AbortSignal | undefined,
  read: (user: User | null) => View,
): AsyncGenerator<View> {
  let sent = "";
  try {
    for await (const _ of core.changesOf(topic, signal)) {
      const view = read(identify());
      const text = JSON.stringify(view);
      if (text !== sent) yield view;
      sent = text;
    }
  } catch (error) {
    // To a visitor, a player's own things do not exist. This one only needs to sign in again.
    if (isRefusal(error) && opener && !identify()) {
      throw new TRPCError({ code: "UNAUTHORIZED", message: SIGN_IN_NEEDED });
    }
    // The middleware has returned by now, so a refusal would pass for a fault of the server's.
    throw explainAndLog(core, getTRPCErrorFromUnknown(error), topic);
  }
}
