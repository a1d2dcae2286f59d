import { TRPCError } from "@trpc/server";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { LinkPreview, OfferedProvider } from "@/api/types";
import { capabilities, currentUser } from "@/app/lookups";
import type { PageProps } from "@/app/query";
import { ActionForm } from "@/components/ui/action-form";
import { PageHeading } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { followLink } from "../../actions";
import { ProviderButton } from "../../provider-button";

export const metadata: Metadata = { title: "Sign-in link" };

/** Only a post spends the link, so that a chat program's preview of it does not. */
export default async function LinkPage({ params }: PageProps<"token">): Promise<ReactElement> {
  const { token } = await params;
  try {
    const { isClosed, ...preview } = await (await api()).accounts.previewLink({ token });
    const { signInProvider: provider } = await capabilities();
    return isClosed && provider ? wayRound(provider, preview) : await invitation(token, preview);
  } catch (error) {
    if (!(error instanceof TRPCError)) throw error;
    return (
      <>
        <PageHeading title="This link does not work" />
        <Notice tone="bad">{error.message}</Notice>
        <p className="text-muted">If you can't sign in, ask your organiser for a new one.</p>
      </>
    );
  }
}

function destinationOf({ contest }: LinkPreview): string {
  return contest ? `/contests/${contest.ladder}` : "/account";
}

/** A slip still leads to its contest where the provider is the only way in. */
function wayRound(provider: OfferedProvider, preview: LinkPreview): ReactElement {
  return (
    <>
      <PageHeading title="Welcome">
        Players sign in to this site only with {provider.name}. Use the address that your organiser
        has for you.
      </PageHeading>
      <ProviderButton provider={provider} next={destinationOf(preview)} />
    </>
  );
}

async function invitation(token: string, preview: LinkPreview): Promise<ReactElement> {
  const { player, contest } = preview;
  const user = await currentUser();
  const action = followLink.bind(null, token, destinationOf(preview));
  const purpose = (
    <p>
      This link signs in <bdi className="font-bold">{player.name}</bdi>
      {contest && (
        <>
          , for <bdi className="font-bold">{contest.name}</bdi>
        </>
      )}
      . It works once.
    </p>
  );
  if (!user || user.id === player.id) {
    return (
      <>
        <PageHeading title="Welcome">{purpose}</PageHeading>
        <ActionForm isAutomatic action={action} submit="Sign me in" />
      </>
    );
  }
  return (
    <>
      <PageHeading title="Switch account?">{purpose}</PageHeading>
      <Notice tone="info">
        <p>
          You are signed in as <bdi className="font-bold">{user.name}</bdi>. Switching signs you out
          here, and uses the link up.
        </p>
      </Notice>
      <ActionForm action={action} submit="Switch account" />
      <Link href="/" className="link inline-block">
        Stay as I am
      </Link>
    </>
  );
}
