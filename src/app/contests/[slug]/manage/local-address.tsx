import type { ReactElement } from "react";
import { isLoopbackAddress } from "@/components/addresses";
import { Notice } from "@/components/ui/notice";

/** An organiser at the server's own keyboard may not know that its address is no use to others. */
export function LocalAddressWarning({ address }: { address: string }): ReactElement | null {
  if (!isLoopbackAddress(address)) return null;
  return (
    <Notice tone="info">
      <p>
        <b>This address works only on this computer.</b> For players on other machines, start the
        server with <code className="text-sm">--host 0.0.0.0</code> and use the address that it
        prints.
      </p>
    </Notice>
  );
}
