import type { ReactElement } from "react";
import type { LadderOverview } from "@/api/types";
import { SEAT_NAMES } from "@/components/wording";
import { isLeague, LEAGUE_NAMES } from "@/engine";
import { OpponentPicker } from "./opponent-picker";
import { isSolo, type Setup, testLeagues } from "./setup";

const CAPTION = "block text-xs font-bold text-muted";

interface Props {
  ladder: LadderOverview;
  setup: Setup;
  onChange(setup: Setup): void;
}

export function SetupFields({ ladder, setup, onChange }: Props): ReactElement {
  const change = (changes: Partial<Setup>): void => onChange({ ...setup, ...changes });
  return (
    <fieldset
      aria-label="The test match"
      className="grid min-w-0 grid-cols-2 gap-2 @lg:grid-cols-[minmax(0,3fr)_auto_auto_minmax(0,2fr)]"
    >
      <div>
        <span className={CAPTION}>Opponent</span>
        <OpponentPicker ladder={ladder} setup={setup} onPick={(opponent) => change({ opponent })} />
      </div>
      <label>
        <span className={CAPTION}>League</span>
        <select
          value={setup.league}
          onChange={({ target: { value } }) => isLeague(value) && change({ league: value })}
          className="field field-small"
        >
          {testLeagues(ladder).map((league) => (
            <option key={league} value={league}>
              {LEAGUE_NAMES[league]}
            </option>
          ))}
        </select>
      </label>
      <label>
        <span className={CAPTION}>My seat</span>
        <select
          value={isSolo(setup, ladder) ? 0 : setup.seat}
          disabled={isSolo(setup, ladder)}
          onChange={({ target }) => change({ seat: Number(target.value) })}
          className="field field-small disabled:opacity-60"
        >
          {SEAT_NAMES.map((name, seat) => (
            <option key={name} value={seat}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        <span className={CAPTION}>Seed</span>
        <input
          value={setup.seed}
          placeholder="Random"
          maxLength={40}
          autoComplete="off"
          onChange={({ target }) => change({ seed: target.value })}
          className="field field-small"
        />
      </label>
    </fieldset>
  );
}
