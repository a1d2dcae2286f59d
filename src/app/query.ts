import { notFound } from "next/navigation";
import { z } from "zod";
import type { LadderOverview } from "@/api/types";
import type { League } from "@/engine";

export interface PageProps<Name extends string = never> {
  params: Promise<Record<Name, string>>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

// People edit addresses by hand, so a value that makes no sense counts as not given.

const number = z
  .string()
  .regex(/^[1-9]\d{0,14}$/)
  .transform(Number);
const text = z.string().max(500);

export function queryNumber(value: unknown): number | undefined {
  return number.safeParse(value).data;
}

export function queryText(value: unknown): string {
  return text.safeParse(value).data ?? "";
}

export function queryLeague(value: unknown, ladder: LadderOverview): League | undefined {
  return ladder.leagues.find(({ league }) => league === value)?.league;
}

export async function pathId({ params }: PageProps<"id">): Promise<number> {
  return queryNumber((await params).id) ?? notFound();
}
