import { notFound, redirect } from "next/navigation";
import type { NextRequest } from "next/server";
import { core } from "@/api/bridge";
import { endVisit } from "@/api/oidc/visit";
import { problemPage } from "../../problem-page";
import { publicRequest } from "../../public-request";

export async function GET(request: NextRequest): Promise<never> {
  const provider = core().signInProvider ?? notFound();
  const { next, problem } = await endVisit(provider, publicRequest(request));
  redirect(problem ? await problemPage(problem, next) : next);
}
