import type { Metadata } from "next";
import type { ReactElement } from "react";
import type { PageProps } from "@/app/query";
import { ActionForm } from "@/components/ui/action-form";
import { PageHeading } from "@/components/ui/headings";
import { followLink } from "../../actions";

export const metadata: Metadata = { title: "Sign-in link" };

/** Only a post spends the link, so that a chat program's preview of it does not. */
export default async function LinkPage({ params }: PageProps<"token">): Promise<ReactElement> {
  return (
    <>
      <PageHeading title="Welcome">This link signs you in, once.</PageHeading>
      <ActionForm isAutomatic action={followLink} submit="Sign me in">
        <input type="hidden" name="token" value={(await params).token} />
      </ActionForm>
    </>
  );
}
