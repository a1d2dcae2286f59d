"use client";

import { Maximize } from "lucide-react";
import { type ReactElement, useRef } from "react";
import type { ContestView } from "@/api/types";
import { Countdown } from "@/components/contest/countdown";
import { LocalAddressWarning } from "./local-address";

/** Where to go and what to type, to be read from the back of a room. */
export function Invitation({
  contest,
  address,
}: {
  contest: ContestView;
  address: string;
}): ReactElement {
  const slide = useRef<HTMLDivElement>(null);
  return (
    <section aria-label="Invitation" className="tile space-y-3 p-5">
      <div
        ref={slide}
        className="group @container grid content-center gap-2 bg-card text-center text-ink"
      >
        <p className="hidden text-[5cqw] font-extrabold group-[:fullscreen]:block">
          <bdi>{contest.name}</bdi> · <Countdown contest={contest} />
        </p>
        <p className="font-mono text-[max(1rem,2.8cqw)] font-bold wrap-anywhere">{address}</p>
        {contest.joinCode ? (
          <figure
            aria-label="Join code"
            className="font-mono text-[max(3rem,10cqw)] leading-none font-extrabold tracking-widest text-accent group-[:fullscreen]:text-[20cqw]"
          >
            {contest.joinCode}
          </figure>
        ) : (
          <p className="text-[max(1rem,2cqw)] text-muted">
            Anyone with an account can join. There is no code.
          </p>
        )}
      </div>
      <p className="text-center max-sm:hidden">
        <button
          type="button"
          className="button button-small"
          onClick={() => slide.current?.requestFullscreen()}
        >
          <Maximize size={15} /> Show on a projector
        </button>
      </p>
      <LocalAddressWarning address={address} />
    </section>
  );
}
