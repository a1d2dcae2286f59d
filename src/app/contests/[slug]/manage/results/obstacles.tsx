import type { ReactElement } from "react";
import { api } from "@/api/server";
import { countOf } from "@/components/format";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";

interface Props {
  ladder: string;
  hasFinal: boolean;
  hasMarks: boolean;
}

/** What would leave a player out of the final or the marking, or hold those up. */
export async function Obstacles({ ladder, hasFinal, hasMarks }: Props): Promise<ReactElement> {
  const { contests, site } = await api();
  const entries = await contests.entries({ ladder });
  const sidelined = entries.filter(
    ({ status, isOrganiser, members }) =>
      status === "out-of-competition" && !isOrganiser && !members,
  );
  const disabled = entries.filter(
    ({ account, status, team }) => account === "disabled" && status === "competing" && !team,
  );
  const failures = (await site.failures()).filter(
    (failure) => failure.ladder === ladder && failure.matchKind !== "ranking",
  );
  const toCome = [!hasFinal && "the final", !hasMarks && "the marking"].filter(Boolean);
  return (
    <>
      {disabled.length > 0 && toCome.length > 0 && (
        <Notice tone="info">
          <p>
            <b>
              {countOf(disabled.length, "player is", "players are")} disabled, and will be left out
              of {toCome.join(" and ")}:
            </b>{" "}
            {disabled.map(({ player }) => player.name).join(", ")}.{" "}
            <Link href="/organiser/players" className="link">
              Enable them
            </Link>{" "}
            first. A mark can be added later, and a place in the final can't.
          </p>
        </Notice>
      )}
      {sidelined.length > 0 && (
        <Notice tone="info">
          <p>
            <b>Out of competition, and so in no results:</b>{" "}
            {sidelined.map(({ player }) => player.name).join(", ")}. That can be changed under
            Entries.
          </p>
        </Notice>
      )}
      {failures.length > 0 && (
        <Notice tone="bad">
          <p>
            <b>{countOf(failures.length, "job has", "jobs have")} failed here,</b> and results may
            be waiting for that.{" "}
            <Link href="/organiser#failures" className="link">
              Retry, void or forfeit
            </Link>
          </p>
        </Notice>
      )}
    </>
  );
}
