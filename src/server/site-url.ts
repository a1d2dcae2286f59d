import { eq } from "drizzle-orm";
import type { Store } from "./context";
import { settings } from "./database/schema";

export const DEFAULT_PORT = 3000;

/** Notes where the server listens, so that `admin` commands can print links to it. */
export function recordSiteUrl({ db }: Store, value: string): void {
  db.insert(settings)
    .values({ name: "site-url", value })
    .onConflictDoUpdate({ target: settings.name, set: { value } })
    .run();
}

export function lastSiteUrl({ db }: Store): string {
  const row = db.select().from(settings).where(eq(settings.name, "site-url")).get();
  return row?.value ?? `http://localhost:${DEFAULT_PORT}`;
}
