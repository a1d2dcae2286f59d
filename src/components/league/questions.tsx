import type { ReactElement } from "react";
import type { LeaguePage } from "@/cli/league/report-shape";

/** A plain form, so that the address holds the question, and Back and reload work. */
export function Questions({ league }: { league: LeaguePage }): ReactElement {
  const query = new URLSearchParams(location.search);
  const split = query.get("split") ?? "";
  const bots = [...league.standings, ...league.retired].map(({ bot }) => bot).sort();
  const names = [...new Set([...league.names, split])].filter((name) => name !== "");
  return (
    <form className="panel grid items-end gap-3 p-4 sm:grid-cols-2 lg:grid-cols-[1fr_1fr_1fr_auto]">
      <label className="grid min-w-0 gap-1 font-bold">
        Bot
        <select
          name="bot"
          defaultValue={query.get("bot") ?? ""}
          className="field min-w-0 font-normal"
        >
          <option value="">{query.get("bot") ? "Default" : `Default: ${league.bot}`}</option>
          {bots.map((bot) => (
            <option key={bot} value={bot}>
              {bot}
            </option>
          ))}
        </select>
      </label>
      <label className="grid min-w-0 gap-1 font-bold">
        Split its results by
        <select name="split" defaultValue={split} className="field min-w-0 font-normal">
          <option value="">Nothing</option>
          {names.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label className="grid min-w-0 gap-1 font-bold">
        Only where
        <input
          name="where"
          defaultValue={query.get("where") ?? ""}
          placeholder="turns > 100 and seat = 0"
          maxLength={300}
          className="field font-normal"
        />
      </label>
      <button type="submit" className="button button-primary">
        Show
      </button>
    </form>
  );
}
