"use client";

import { Moon, Sun } from "lucide-react";
import type { ReactElement } from "react";
import { parseTheme, THEME_COOKIE } from "./theme";

const YEAR_SECONDS = 365 * 86_400;

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (parseTheme(dataset.theme) ?? system) === "dark" ? "light" : "dark";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${THEME_COOKIE}=${dataset.theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

export function ThemeToggle(): ReactElement {
  return (
    <button type="button" className="icon-button" onClick={switchTheme}>
      <Moon size={20} className="dark:hidden" />
      <Sun size={20} className="hidden dark:block" />
      <span className="sr-only dark:hidden">Use the dark theme</span>
      <span className="sr-only hidden dark:block">Use the light theme</span>
    </button>
  );
}
