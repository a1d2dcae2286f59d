import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { lastSequence } from "../matches/records";
import type { QueryContext } from "../queries/context";
import { queueReport } from "../queries/queue";
import { countFailures } from "../scheduler/failures";
import { databaseFileBytes, freeDiskBytes } from "./disk";

let processMetrics: Registry | undefined;

/** Watching the event loop costs a little, so it starts at the first scrape. */
function processRegistry(): Registry {
  if (processMetrics) return processMetrics;
  processMetrics = new Registry();
  collectDefaultMetrics({ register: processMetrics });
  return processMetrics;
}

function ladderRegistry(context: QueryContext): Registry {
  const registry = new Registry();
  const metric = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: Registry[] } => {
    return { name: `botladder_${name}`, help, registers: [registry] };
  };
  const gauge = (name: string, help: string, value: number): void =>
    new Gauge(metric(name, help)).set(value);
  const counter = (name: string, help: string, value: number): void =>
    new Counter(metric(name, help)).inc(value);

  const { workers, running, backlog, secondsToEmpty } = queueReport(context);
  gauge("workers", "Workers that take jobs.", workers);
  gauge("jobs_running", "Jobs that workers have in hand.", running.length);
  const waiting = new Gauge({
    ...metric("jobs_expected", "Jobs still to do."),
    labelNames: ["class"],
  });
  for (const { class: name, jobs } of backlog) waiting.set({ class: name }, jobs);
  gauge(
    "queue_seconds",
    "The estimated time until the queue is empty.",
    secondsToEmpty ?? Number.NaN,
  );
  gauge("jobs_failed", "Jobs that wait for an organiser's retry.", countFailures(context));

  const { finished, cpuMs } = context.workload.totals;
  counter("jobs_total", "Jobs finished since the server started.", finished);
  counter("job_cpu_seconds_total", "Processor time that those jobs took.", cpuMs / 1000);
  counter("rated_matches_total", "Rated matches in the database.", lastSequence(context));

  gauge("database_bytes", "The size of the database.", databaseFileBytes(context));
  gauge("disk_free_bytes", "The room left beside the database.", freeDiskBytes(context));
  gauge("live_pages", "Open pages that wait for updates.", context.events.listenerCount("changed"));
  return registry;
}

/** The server's state in Prometheus's text format. */
export async function metrics(context: QueryContext): Promise<{ mediaType: string; text: string }> {
  const registry = Registry.merge([ladderRegistry(context), processRegistry()]);
  return { mediaType: registry.contentType, text: await registry.metrics() };
}
