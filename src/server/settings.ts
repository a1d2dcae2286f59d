import { sql } from "drizzle-orm";
import type { InstalledLanguage } from "@/queue/queue";
import type { Store } from "./context";
import { lookup } from "./database/prepared";
import { settings } from "./database/schema";

type Name = (typeof settings.$inferSelect)["name"];

const selectSetting = lookup(settings, "name");

function read(store: Store, name: Name): string | undefined {
  return selectSetting(store).get({ name })?.value;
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

/** On a private site, a visitor who is not signed in sees no ladder. */
export function isSitePrivate(store: Store): boolean {
  return read(store, "audience") === "signed-in";
}

export const IS_SITE_PRIVATE = sql`exists (select 1 from settings where name = 'audience' and value = 'signed-in')`;

export function storeSitePrivacy(store: Store, isPrivate: boolean): void {
  write(store, "audience", isPrivate ? "signed-in" : "anyone");
}

/** The languages that the site offers because a worker has them. */
export function workerLanguages(store: Store): InstalledLanguage[] {
  return JSON.parse(read(store, "worker-languages") ?? "[]");
}

export function storeWorkerLanguages(store: Store, languages: InstalledLanguage[]): void {
  write(store, "worker-languages", JSON.stringify(languages));
}

const USUAL_RETENTION_DAYS = 30;

/** How long things are kept. Null is for ever. */
interface Retention {
  stderrDays: number | null;
  testDays: number | null;
}

export function retention(store: Store): Retention {
  const days = (name: Name): number | null => {
    const value = read(store, name) ?? USUAL_RETENTION_DAYS;
    return value === "forever" ? null : Number(value);
  };
  return { stderrDays: days("stderr-days"), testDays: days("test-days") };
}

export function storeRetention(
  store: Store,
  name: "stderr-days" | "test-days",
  days: number | "forever",
): void {
  write(store, name, String(days));
}

/** A thousand of the largest bots that are one file, or some 20,000 ordinary ones. */
const USUAL_QUOTA_MEGABYTES = 1024;

/** How much source each player may keep. */
export function quotaMegabytes(store: Store): number {
  return Number(read(store, "quota-megabytes") ?? USUAL_QUOTA_MEGABYTES);
}

export function storeQuota(store: Store, megabytes: number): void {
  write(store, "quota-megabytes", String(megabytes));
}
