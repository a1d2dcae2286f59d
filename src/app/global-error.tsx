"use client";

import "./globals.css";
import type { ReactElement } from "react";
import PageError, { type ErrorProps } from "./error";

/** Stands in for the root layout, when that has failed too. */
export default function GlobalError(props: ErrorProps): ReactElement {
  return (
    <html lang="en">
      <body>
        <title>botladder</title>
        <main className="page-width py-16">
          <PageError {...props} />
        </main>
      </body>
    </html>
  );
}
