import "./globals.css";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactElement, ReactNode } from "react";
import { SandboxBanner } from "@/components/shell/sandbox-banner";
import { SiteHeader } from "@/components/shell/site-header";
import { parseTheme, THEME_COOKIE } from "@/components/shell/theme";
import { capabilities, currentUser, shownGames } from "./lookups";

/** Nothing is rendered ahead of time, so the build needs no database. */
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "botladder", template: "%s · botladder" },
  description: "Write a bot, beat the boss, climb the ladder.",
  icons: "/logo.svg",
};

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactElement> {
  const theme = parseTheme((await cookies()).get(THEME_COOKIE)?.value);
  const { protection } = await capabilities();
  return (
    <html lang="en" data-theme={theme}>
      <body className="flex min-h-dvh flex-col">
        <a
          href="#content"
          className="button button-primary fixed top-2 left-2 z-50 not-focus:-translate-y-20 print:hidden"
        >
          Skip to the content
        </a>
        <SandboxBanner protection={protection} />
        <SiteHeader user={await currentUser()} games={await shownGames()} />
        <main id="content" className="page-width grow pt-2 pb-16">
          {children}
        </main>
        <footer className="page-width space-y-4 pb-8 text-sm text-muted print:hidden">
          <div className="rungs text-line" />
          <p className="flex flex-wrap gap-x-5 gap-y-2">
            <span className="grow">botladder: bot leagues on your own machine.</span>
            <a href="/replay" className="link">
              Open a replay
            </a>
            <a href="/api/v1/openapi.json" className="link">
              REST API
            </a>
          </p>
        </footer>
      </body>
    </html>
  );
}
