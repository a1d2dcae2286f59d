import type { ReactElement } from "react";

import type { User } from "@/api/types";
import { ActionForm } from "@/components/ui/action-form";
import { Checkbox } from "@/components/ui/choices";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { changePassword } from "./actions";
import { needsPassword } from "./ways-in";

const SAVED = "Your password is saved, and your other sessions have ended.";

interface Props {
  user: User;
  /** The page that it is on, which comes back with `?saved=`. */
  path: string;
  isJustSaved?: boolean;
}

export function PasswordForm({ user, path, isJustSaved }: Props): ReactElement {
  const { hasPassword, name } = user;

  return (
    <>
      {!hasPassword && <WhySetOne user={user} />}
      <ActionForm
        action={changePassword.bind(null, path)}
        submit={hasPassword ? "Change password" : "Set password"}
        news={isJustSaved ? SAVED : undefined}
      >
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={name} />
        {hasPassword && (
          <Field
            label="Current password"
            name="current"
            type="password"
            autoComplete="current-password"
          />
        )}
        <Field
          label="New password"
          name="next"
          type="password"
          autoComplete="new-password"
          hint="At least 8 characters. Saving it signs you out everywhere else."
        />
        {hasPassword && (
          <Checkbox label="Revoke my API tokens" name="revokeTokens" defaultChecked>
            Scripts and terminals that use them have to log in again.
          </Checkbox>
        )}
      </ActionForm>
    </>
  );
}

async function WhySetOne({ user }: { user: User }): Promise<ReactElement> {
  if (await needsPassword(user)) {
    return (
      <Notice tone="info">
        You came in by a link, which works only once. Set a password to sign in again.
      </Notice>
    );
  }
  return user.isOrganiser ? (
    <Notice tone="info">Set a password, so that you can get in while the provider is down.</Notice>
  ) : (
    <p className="text-muted">You need no password. One would be a second way in.</p>
  );
}
