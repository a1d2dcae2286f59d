import type { ReactElement } from "react";
import type { OfferedProvider, User } from "@/api/types";
import { ActionForm } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { linkAccount, unlinkAccount } from "./actions";
import { canUsePassword, ownIdentity } from "./ways-in";

interface Props {
  user: User;
  provider: OfferedProvider;
}

export async function ProviderPanel({ user, provider }: Props): Promise<ReactElement> {
  const identity = await ownIdentity();
  return (
    <Panel title={`Sign in with ${provider.name}`}>
      {identity ? (
        <Linked user={user} provider={provider} email={identity.email} />
      ) : (
        <Unlinked user={user} provider={provider} />
      )}
    </Panel>
  );
}

async function Linked({
  user,
  provider,
  email,
}: Props & { email: string | null }): Promise<ReactElement> {
  const hasOtherWayIn = user.hasPassword && (await canUsePassword(user));
  return (
    <>
      <p className="wrap-anywhere">
        Your account is linked{email ? `, as ${email}` : ", with no verified address"}.
      </p>
      {hasOtherWayIn ? (
        <ActionForm
          action={unlinkAccount}
          submit="Unlink my account"
          warning={`${provider.name} will no longer open this account. You sign in with your name and password.`}
        />
      ) : (
        <p className="text-muted">It is your only way in, so it can't be unlinked.</p>
      )}
    </>
  );
}

async function Unlinked({ user, provider }: Props): Promise<ReactElement> {
  return (
    <>
      {(await canUsePassword(user)) ? (
        <p className="text-muted">Link your account, and {provider.name} opens it too.</p>
      ) : (
        <Notice tone="info">
          Players sign in to this site only with {provider.name}. Link your account now, or you
          can't sign in to it again.
        </Notice>
      )}
      {/* A form with a warning is sent by script. `form-action` would stop any other on its way out. */}
      <ActionForm
        action={linkAccount}
        submit="Link my account"
        warning={`You go to ${provider.name} now. Whoever signs in there can open this account from then on.`}
      >
        {user.hasPassword && (
          <Field
            label="Password of this account"
            name="password"
            type="password"
            autoComplete="current-password"
          />
        )}
      </ActionForm>
    </>
  );
}
