import type { ReactElement } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { joinContest } from "../actions";

export function JoinForm({ slug, needsCode }: { slug: string; needsCode: boolean }): ReactElement {
  return (
    <ActionForm action={joinContest.bind(null, slug)} submit="Join the contest">
      {needsCode && (
        <Field
          label="Join code"
          name="code"
          maxLength={20}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          hint="Your organiser has it."
        />
      )}
    </ActionForm>
  );
}
