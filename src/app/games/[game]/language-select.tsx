import { type ReactElement, useId } from "react";
import type { Language } from "./draft";

interface Props {
  languages: readonly Language[];
  value: string;
  onChange(language: string): void;
  /** Offers to leave the choice to the server. */
  canDetect: boolean;
}

export function LanguageSelect({ languages, value, onChange, canDetect }: Props): ReactElement {
  const id = useId();
  return (
    <div className="flex items-center gap-3">
      <label htmlFor={id} className="font-bold">
        Language
      </label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="field min-w-0"
      >
        {canDetect && <option value="">Detect from the file</option>}
        {languages.map((language) => (
          <option key={language.id} value={language.id} disabled={!language.available}>
            {language.name} ({language.available ? language.version : "unavailable here"})
          </option>
        ))}
      </select>
    </div>
  );
}
