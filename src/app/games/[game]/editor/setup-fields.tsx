import type { ReactElement } from "react";
import type { LadderOverview } from "@/api/types";
import { SEAT_NAMES } from "@/components/wording";
import { isLeague, LEAGUE_NAMES, tableSizes } from "@/engine";
import { OpponentPicker } from "./opponent-picker";
import { type Setup, seatCount, testLeagues } from "./setup";

const CAPTION = "block text-xs font-bold text-muted";

interface Props {
  ladder: LadderOverview;
  setup: Setup;
  onChange(setup: Setup): void;
}

export function SetupFields({ ladder, setup, onChange }: Props): ReactElement {
  const change = (changes: Partial<Setup>): void => onChange({ ...setup, ...changes });
  const sizes = tableSizes(ladder);
  const seats = seatCount(setup, ladder);
  return (
    <fieldset
      aria-label="The test match"
      className="grid min-w-0 grid-cols-2 gap-2 @lg:grid-cols-[minmax(0,3fr)_auto_auto_minmax(0,2fr)]"
    >
      {sizes.length > 0 && (
        <div>
          <span className={CAPTION}>Opponent</span>
          <OpponentPicker
            ladder={ladder}
            setup={setup}
            onPick={(opponent) => change({ opponent })}
          />
        </div>
      )}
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
      {sizes.length > 0 && (
        <div className="flex gap-2 *:grow">
          {sizes.length > 1 && (
            <label>
              <span className={CAPTION}>Seats</span>
              <select
                value={seats}
                disabled={seats === 1}
                onChange={({ target }) =>
                  change({ seats: Number(target.value), seat: 0, others: [] })
                }
                className="field field-small disabled:opacity-60"
              >
                {(seats === 1 ? [1] : sizes).map((size) => (
                  <option key={size}>{size}</option>
                ))}
              </select>
            </label>
          )}
          <label>
            <span className={CAPTION}>My seat</span>
            <select
              value={seats === 1 ? 0 : setup.seat}
              disabled={seats === 1}
              onChange={({ target }) => change({ seat: Number(target.value) })}
              className="field field-small disabled:opacity-60"
            >
              {SEAT_NAMES.slice(0, seats).map((name, seat) => (
                <option key={name} value={seat}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </div>
      )}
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
