import type { ReactElement } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { rememberLocale } from "./actions";
import type { Reading } from "./reading";

/** A game with no translation has no switch. */
export function LocaleSwitch({ reading }: { reading: Reading }): ReactElement | null {
  if (reading.choices.length < 2) return null;
  return (
    <fieldset aria-label="Translations" className="mb-4 flex flex-wrap gap-0.5 print:hidden">
      {reading.choices.map(({ locale, name }) => (
        <ActionButton
          key={locale}
          action={rememberLocale.bind(null, locale)}
          lang={locale}
          aria-pressed={locale === reading.locale}
          // Pressing twice does no harm, and a button that is disabled meanwhile loses the focus.
          disabled={false}
          className="tool aria-pressed:bg-ink aria-pressed:text-paper"
        >
          {name}
        </ActionButton>
      ))}
    </fieldset>
  );
}
