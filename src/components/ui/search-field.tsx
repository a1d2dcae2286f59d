import { Search } from "lucide-react";
import type { ReactElement } from "react";

/** Goes inside a form that is sent by GET, and names its text `search`. */
export function SearchField({ label, value }: { label: string; value?: string }): ReactElement {
  return (
    <div className="relative">
      <input
        key={value}
        type="search"
        name="search"
        defaultValue={value}
        maxLength={100}
        aria-label={label}
        placeholder={label}
        className="field pr-10"
      />
      <button type="submit" aria-label="Search" className="icon-button absolute top-0.5 right-0.5">
        <Search size={17} />
      </button>
    </div>
  );
}
