import { Download } from "lucide-react";
import type { ReactElement } from "react";
import type { User } from "@/api/types";
import { ActionForm } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { deleteAccount } from "./actions";

export function OwnData({ user }: { user: User }): ReactElement {
  return (
    <Panel title="Your data">
      <p className="text-muted">
        One JSON file holds your account, the code of your bots and tests, your notes and your
        results.
      </p>
      <a href="/account/export" className="button">
        <Download size={17} /> Export my data
      </a>
      <details className="border-t-2 pt-4">
        <summary className="font-bold">Leave for good</summary>
        <div className="pt-4">
          <ActionForm
            action={deleteAccount}
            submit="Delete my account"
            warning={
              "Your name, code, notes and tokens are erased, and your bots stop playing. " +
              "A team's bots stay with it, unless you are its last member. " +
              "Your past matches, places and marks stay, under the name “Deleted player”. " +
              "So do the organisers' backups, and any boss that they copied from your bot. " +
              "This can't be undone."
            }
          >
            {user.hasPassword && (
              <Field
                label="Your password"
                name="password"
                type="password"
                autoComplete="current-password"
              />
            )}
          </ActionForm>
        </div>
      </details>
    </Panel>
  );
}
