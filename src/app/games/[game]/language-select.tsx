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
  const chosen = languages.find((language) => language.id === value);
  return (
    <div className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-1">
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
            {language.name}
            {!language.available && " (unavailable here)"}
          </option>
        ))}
      </select>
      {chosen?.available && <p className="col-start-2 text-xs text-muted">{chosen.version}</p>}
    </div>
  );
}
