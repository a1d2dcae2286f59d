import { ShieldAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { ApiOutputs } from "@/api/types";

type Protection = ApiOutputs["site"]["capabilities"]["protection"];

const WARNINGS: Record<Protection, string | null> = {
  sandboxed: null,
  "trusted-only": "This server has no sandbox, so it runs only organisers' bots and house bots.",
  unprotected:
    "Bots run here without a sandbox: any of them can do all that the server's user can.",
};

export function SandboxBanner({ protection }: { protection: Protection }): ReactElement | null {
  const warning = WARNINGS[protection];
  if (!warning) return null;
  return (
    <aside aria-label="Sandbox" className="bg-sun text-sm font-bold text-on-sun">
      <p className="page-width flex items-center justify-center gap-2 py-2">
        <ShieldAlert size={18} /> {warning}
      </p>
    </aside>
  );
}
