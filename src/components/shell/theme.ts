/** In a cookie, so that the server sends each page in the right theme and nothing flashes. */
export const THEME_COOKIE = "botladder-theme";

type Theme = "light" | "dark";

export function parseTheme(text: string | undefined): Theme | undefined {
  return text === "light" || text === "dark" ? text : undefined;
}
