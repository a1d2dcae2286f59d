import { Trophy } from "lucide-react";
import type { ReactElement } from "react";
import type { SubmissionSummary } from "@/api/types";
import { Link } from "../ui/link";

/** The contest that a bot belongs to, if it is not on a standing ladder. */
export function ContestLink({ bot }: { bot: SubmissionSummary }): ReactElement | null {
  if (bot.contest === null) return null;
  return (
    <Link
      href={`/contests/${bot.ladder}`}
      className="link flex items-center gap-1.5 text-ink wrap-anywhere"
    >
      <Trophy size="1em" /> <bdi>{bot.contest}</bdi>
    </Link>
  );
}
