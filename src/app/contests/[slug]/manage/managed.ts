import { type Contest, contestOf, requireOrganiser } from "@/app/lookups";
import type { PageProps } from "@/app/query";

/** A page is rendered beside its layout and not inside it, so each of them asks who is reading. */
export async function managedContest({
  params,
}: Pick<PageProps<"slug">, "params">): Promise<Contest> {
  const ladder = await contestOf((await params).slug);
  await requireOrganiser(`/contests/${ladder.ladder}/manage`);
  return ladder;
}
