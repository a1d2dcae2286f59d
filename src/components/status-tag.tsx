import type { ReactElement } from "react";
import type { Status } from "@/api/types";
import { Tag, type TagTone } from "./ui/tag";

const LOOKS: Record<Status, [string, TagTone]> = {
  queued: ["Queued", "sun"],
  building: ["Building", "sun"],
  playing: ["Playing", "sun"],
  ranked: ["Ranked", "good"],
  resting: ["Resting", "bad"],
  rejected: ["Rejected", "bad"],
  replaced: ["Replaced", "plain"],
};

export function StatusTag({ status }: { status: Status }): ReactElement {
  const [label, tone] = LOOKS[status];
  return <Tag tone={tone}>{label}</Tag>;
}
