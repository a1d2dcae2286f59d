import type { ReactElement } from "react";
import type { LeaguePage } from "@/cli/league/report-shape";
import { SelectField } from "../ui/choices";
import { Field } from "../ui/field";

function optionOf(name: string): ReactElement {
  return (
    <option key={name} value={name}>
      {name}
    </option>
  );
}

/** A plain form, so that the address holds the question, and Back and reload work. */
export function Questions({ league }: { league: LeaguePage }): ReactElement {
  const query = new URLSearchParams(location.search);
  const split = query.get("split") ?? "";
  const bots = [...league.standings, ...league.retired].map(({ bot }) => bot).sort();
  const names = [...new Set([...league.names, split])].filter((name) => name !== "");
  return (
    <form className="panel grid items-end gap-3 p-4 sm:grid-cols-2 lg:grid-cols-[1fr_1fr_1fr_auto]">
      <SelectField label="Bot" name="bot" required={false} defaultValue={query.get("bot") ?? ""}>
        <option value="">{query.get("bot") ? "Default" : `Default: ${league.bot}`}</option>
        {bots.map(optionOf)}
      </SelectField>
      <SelectField label="Split its results by" name="split" required={false} defaultValue={split}>
        <option value="">Nothing</option>
        {names.map(optionOf)}
      </SelectField>
      <Field
        label="Only where"
        name="where"
        required={false}
        defaultValue={query.get("where") ?? ""}
        placeholder="turns > 100 and seat = 0"
        maxLength={300}
      />
      <button type="submit" className="button button-primary">
        Show
      </button>
    </form>
  );
}
