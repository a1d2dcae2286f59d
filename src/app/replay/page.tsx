import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ReplayOpener } from "./replay-opener";

export const metadata: Metadata = { title: "Open a replay" };

export default function ReplayPage(): ReactElement {
  return <ReplayOpener />;
}
