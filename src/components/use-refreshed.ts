import { useEffect, useEffectEvent, useRef, useState } from "react";
import { isRefused } from "./use-request";

/** A list that changed with every result would move away under the pointer. */
const REFRESH_MS = 2000;

/** A value that is loaded again, every so often, as long as `cause` keeps changing. */
export function useRefreshed<Value>(
  initial: Value,
  cause: unknown,
  load: () => Promise<Value>,
): Value {
  const [value, setValue] = useState(initial);
  const loadedFor = useRef(cause);

  const refresh = useEffectEvent(() => {
    if (loadedFor.current === cause) return;
    loadedFor.current = cause;
    load().then(setValue, (error: unknown) => {
      if (!isRefused(error)) loadedFor.current = null;
    });
  });
  useEffect(() => {
    const timer = setInterval(() => refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return value;
}
