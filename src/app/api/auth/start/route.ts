import { notFound, redirect } from "next/navigation";
import type { NextRequest } from "next/server";
import { core } from "@/api/bridge";
import { beginVisit } from "@/api/oidc/visit";
import { currentUser } from "@/app/lookups";
import { queryText } from "@/app/query";
import { localPath, withQuery } from "@/components/addresses";
import { problemPage } from "../problem-page";

/** A link leads here, and not a form: `form-action` would stop a form's way to another origin. */
export async function GET({ headers, nextUrl }: NextRequest): Promise<never> {
  const provider = core().signInProvider ?? notFound();
  const next = localPath(queryText(nextUrl.searchParams.get("next")));
  // A first sign-in makes a name public, so another site's page must not be able to set one off.
  const isForeign = headers.get("sec-fetch-site") === "cross-site";
  if (isForeign || (await currentUser())) redirect(withQuery("/sign-in", { next }));
  const visit = await beginVisit(provider, "sign-in", next);
  redirect(visit.ok ? visit.value : await problemPage(visit.message, next));
}
