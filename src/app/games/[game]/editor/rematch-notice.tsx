import type { ReactElement } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { Rematch } from "./setup";

interface Props extends Rematch {
  onOpenBot(): void;
}

function whyNotOpened({ isErased, fileCount }: Rematch["bot"]): string {
  if (isErased) return "You have erased that version's source";
  return `That version has ${fileCount} files and the editor holds one`;
}

export function RematchNotice({ matchId, bot, onOpenBot }: Props): ReactElement {
  return (
    <Notice tone="info">
      <p className="text-sm">
        Test is set to play{" "}
        <Link href={`/matches/${matchId}`} className="link">
          match {matchId}
        </Link>{" "}
        again, with the code above in place of v{bot.version}.{" "}
        {bot.fileCount === 1 ? (
          <button type="button" className="link" onClick={onOpenBot}>
            Open v{bot.version}
          </button>
        ) : (
          `${whyNotOpened(bot)}, so it is not the code above.`
        )}
      </p>
    </Notice>
  );
}
