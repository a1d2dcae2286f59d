import type { ReactElement } from "react";
import type { Interruption } from "../use-live";
import { Notice } from "./notice";

/** Says why a live page is not being kept up to date. */
export function LiveNotice({ about }: { about: Interruption | null }): ReactElement | null {
  if (!about) return null;
  return <Notice tone={about.isRefusal ? "bad" : "info"}>{about.message}</Notice>;
}
