import { useRouter } from "next/navigation";
import type { MouseEvent } from "react";

/** Props for an element within which a plain `<a>` acts as a `Link`, and costs far less to render. */
export function usePlainLinks(): { onClick(event: MouseEvent): void } {
  const router = useRouter();
  return {
    onClick(event) {
      const { target, altKey, ctrlKey, metaKey, shiftKey } = event;
      const href = target instanceof Element && target.closest("a")?.getAttribute("href");
      if (!href || altKey || ctrlKey || metaKey || shiftKey) return;
      event.preventDefault();
      router.push(href);
    },
  };
}
