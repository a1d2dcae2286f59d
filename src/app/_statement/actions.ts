"use server";

import { cookies } from "next/headers";
import type { FormResult } from "@/components/ui/action-form";
import { LOCALE_COOKIE } from "./reading";

const YEAR_SECONDS = 365 * 86_400;

/** Setting a cookie makes Next show the page anew, and forget the pages that it keeps for Back. */
export async function rememberLocale(locale: string): Promise<FormResult> {
  if (!/^[a-z]{2}$/.test(locale)) {
    return { ok: false, message: "A locale is two small letters, such as fr." };
  }
  (await cookies()).set(LOCALE_COOKIE, locale, { maxAge: YEAR_SECONDS, sameSite: "lax" });
  return null;
}
