import { KeyRound } from "lucide-react";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { shownGames, siteOrigin } from "@/app/lookups";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { Ago } from "@/components/ui/ago";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy-button";
import { Field } from "@/components/ui/field";

import { createToken, revokeToken } from "./actions";

async function terminalExample(): Promise<string> {
  const game = (await shownGames())[0]?.id ?? "GAME";
  return `botladder login ${await siteOrigin()}\nbotladder submit ${game} bot.py`;
}

export async function Tokens(): Promise<ReactElement> {
  const tokens = await (await api()).accounts.tokens();
  const example = await terminalExample();
  return (
    <section id="tokens" className="panel scroll-mt-4 space-y-4 p-5">
      <h2 className="text-2xl font-extrabold tracking-tight">API tokens</h2>
      <p className="-mt-3 text-muted">
        A token lets a script act as you, so keep it as secret as a password.
      </p>
      <ul aria-label="Your tokens" className="divide-y-2 border-y-2 empty:hidden">
        {tokens.map(({ id, name, createdAt }) => (
          <li key={id} className="flex flex-wrap items-center gap-3 py-3">
            <KeyRound size={18} className="text-muted" />
            <b className="flex-1 wrap-anywhere">{name}</b>
            <span className="text-sm text-muted">
              <Ago time={createdAt} />
            </span>
            <ActionButton
              action={revokeToken.bind(null, id)}
              aria-label={`Revoke ${name}`}
              className="button button-small"
            >
              Revoke
            </ActionButton>
          </li>
        ))}
      </ul>
      <ActionForm
        action={createToken}
        submit="Create token"
        existingIds={tokens.map(({ id }) => id)}
      >
        <Field label="Token name" name="name" placeholder="My laptop" autoComplete="off" />
      </ActionForm>
      <div className="flex items-center justify-between pt-3">
        <h3 className="eyebrow">Submit from a terminal</h3>
        <CopyButton text={example} />
      </div>
      <CodeBlock label="Example" text={example} />
    </section>
  );
}
