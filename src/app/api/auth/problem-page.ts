import { seal } from "@/api/oidc/sealed";
import { currentUser } from "@/app/lookups";
import { withQuery } from "@/components/addresses";

/** The page that tells of a problem with the provider, and offers to try again. */
export async function problemPage(message: string, next: string): Promise<string> {
  const problem = await seal("problem", message);
  return (await currentUser())
    ? withQuery("/account", { problem })
    : withQuery("/sign-in", { next, problem });
}
