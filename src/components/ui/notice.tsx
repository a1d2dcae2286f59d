import { CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { classes } from "./classes";

const TONES = {
  info: { Icon: Info, colours: "border-sun bg-sun-soft", role: undefined },
  good: { Icon: CircleCheck, colours: "border-good bg-good-soft", role: "status" },
  bad: { Icon: TriangleAlert, colours: "border-bad bg-bad-soft", role: "alert" },
} as const;

interface Props {
  tone: keyof typeof TONES;
  children: ReactNode;
}

export function Notice({ tone, children }: Props): ReactElement {
  const { Icon, colours, role } = TONES[tone];
  return (
    <div role={role} className={classes("flex gap-3 rounded-xl border-2 p-3", colours)}>
      <Icon size={20} className="mt-0.5" />
      <div className="min-w-0 grow space-y-2 wrap-anywhere">{children}</div>
    </div>
  );
}
