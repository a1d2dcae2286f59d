"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useEffect, useState, useTransition } from "react";
import { isServerUp } from "../health";
import { CUT_OFF } from "../wording";
import { Notice } from "./notice";

/** Renders the page anew every so often, while it is on show. What is typed in it stays. */
export function AutoRefresh({ seconds }: { seconds: number }): ReactElement | null {
  const router = useRouter();
  const [isCutOff, setIsCutOff] = useState(false);
  const [isRefreshing, startRefresh] = useTransition();

  useEffect(() => {
    if (isRefreshing) return;
    const timer = setInterval(async () => {
      if (document.hidden) return;
      // Next answers a refresh that fails by reloading, which would end on the browser's error page.
      const isUp = await isServerUp();
      setIsCutOff(!isUp);
      if (isUp) startRefresh(() => router.refresh());
    }, seconds * 1000);
    return () => clearInterval(timer);
  }, [router, seconds, isRefreshing]);

  if (!isCutOff) return null;
  return <Notice tone="bad">{CUT_OFF}</Notice>;
}
