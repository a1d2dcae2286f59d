import { eq } from "drizzle-orm";
import type { Store } from "./context";
import { settings } from "./database/schema";

type Name = (typeof settings.$inferSelect)["name"];

function read({ db }: Store, name: Name): string | undefined {
  return db.select().from(settings).where(eq(settings.name, name)).get()?.value;
}

function write({ db }: Store, name: Name, value: string): void {
  db.insert(settings)
    .values({ name, value })
    .onConflictDoUpdate({ target: settings.name, set: { value } })
    .run();
}

/** Notes where the server listens, so that `admin` commands can print links to it. */
export function recordSiteUrl(store: Store, url: string): void {
  write(store, "site-url", url);
}

export function lastSiteUrl(store: Store): string {
  return read(store, "site-url") ?? "http://localhost:3000";
}

export function isRegistrationOpen(store: Store): boolean {
  return read(store, "registration") !== "closed";
}

export function storeRegistration(store: Store, isOpen: boolean): void {
  write(store, "registration", isOpen ? "open" : "closed");
}
