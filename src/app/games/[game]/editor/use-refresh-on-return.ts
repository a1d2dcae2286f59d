import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";

const RENDERS_SHOWN = new Set<string>();

/**
 * Back and Forward bring a page back as the server rendered it, without what has been done since.
 * This has it rendered again, and is true until it is. Each render must have an id of its own.
 */
export function useRefreshOnReturn(renderId: string): boolean {
  const router = useRouter();
  const [staleId] = useState(RENDERS_SHOWN.has(renderId) ? renderId : null);
  const isStale = renderId === staleId;
  useEffect(() => {
    RENDERS_SHOWN.add(renderId);
    if (isStale) router.refresh();
  }, [renderId, isStale, router]);
  return isStale;
}
