import type { ReactElement } from "react";
import { MOST_TEAMMATES } from "@/api/team-limits";
import { Checkbox } from "@/components/ui/choices";
import { Field } from "@/components/ui/field";

export function AccessFields({
  needsCode,
  isPrivate,
}: {
  needsCode: boolean;
  isPrivate: boolean;
}): ReactElement {
  return (
    <>
      <Checkbox label="Ask for a join code" name="needsCode" defaultChecked={needsCode}>
        Only players with the code, or on your roster, can submit.
      </Checkbox>
      <Checkbox label="Keep it private" name="isPrivate" defaultChecked={isPrivate}>
        Only its members see its board, names, matches and replays. They join by roster or with a
        code.
      </Checkbox>
    </>
  );
}

/** With no `size`, it is for a new contest, which may still do without teams. */
export function TeamSizeField({ size }: { size?: number }): ReactElement {
  return (
    <Field
      label="Most players in a team"
      name="teamSize"
      type="number"
      min={size ? 2 : 1}
      max={MOST_TEAMMATES}
      defaultValue={size ?? 1}
      hint={size ? undefined : "At 1 everyone plays alone, and teams can't be added later."}
    />
  );
}
