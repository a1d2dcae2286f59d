import type { ReactElement } from "react";
import type { OfferedProvider } from "@/api/types";
import { withQuery } from "@/components/addresses";

interface Props {
  provider: OfferedProvider;
  /** The page to come back to. */
  next: string;
}

export function ProviderButton({ provider: { name, domains }, next }: Props): ReactElement {
  return (
    <div className="space-y-3">
      <a
        href={withQuery("/api/auth/start", { next })}
        className="button button-primary w-full py-2 text-center whitespace-normal wrap-anywhere"
      >
        Sign in with {name}
      </a>
      {domains.length > 0 && (
        <p className="text-sm text-muted">Use your address at {domains.join(" or ")}.</p>
      )}
    </div>
  );
}
