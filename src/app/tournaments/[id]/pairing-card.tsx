import { Check } from "lucide-react";
import type { ReactElement } from "react";
import { classes } from "@/components/ui/classes";
import { nameOf, type Pairing, type Side, sideOf, type TableProps } from "./pairings";

type Props = TableProps & { pairing: Pairing };

const UNSCORED: Partial<Record<Side["outcome"], string>> = { bye: "Bye", waiting: "·" };

const CARD = "block w-full rounded-xl border-2 px-2.5 py-1 text-left text-sm";

export function PairingCard(props: Props): ReactElement {
  const { pairing, onOpen } = props;
  const { first, second, isDecided } = pairing;
  if (second === null) {
    return (
      <div className={classes(CARD, "border-dashed bg-card")}>
        <Line {...props} entrant={first} />
      </div>
    );
  }
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={() => onOpen(pairing)}
      className={classes(
        CARD,
        "bg-card hover:bg-sun-soft",
        isDecided ? "border-control" : "border-sun",
      )}
    >
      <Line {...props} entrant={first} />
      <Line {...props} entrant={second} />
    </button>
  );
}

function Line({ tournament, pairing, entrant }: Props & { entrant: number }): ReactElement {
  const { wins, outcome } = sideOf(pairing, entrant);
  return (
    <span
      className={classes(
        "flex h-6 items-center gap-2",
        outcome === "won" && "font-bold",
        outcome === "lost" && "text-muted",
      )}
    >
      <span title="Seed" className="min-w-4 text-right font-mono text-xs font-normal text-muted">
        {entrant + 1}
      </span>
      <span className="grow truncate">
        <bdi>{nameOf(tournament, entrant)}</bdi>
      </span>
      {outcome === "won" && <Check size={15} role="img" aria-label="won" className="text-good" />}
      <span className="font-mono">{UNSCORED[outcome] ?? wins}</span>
    </span>
  );
}
