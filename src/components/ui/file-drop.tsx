import { FileCode, Upload } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import { countOf } from "../format";

interface Props {
  label: string;
  /** What to choose, shown until something is chosen. */
  hint: string;
  file: File | null;
  onChoose(file: File): void;
}

/** The file input lies unseen over the whole box, so that clicks, keys and drops all reach it. */
export function FileDrop({ label, hint, file, onChoose }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  function takeFile(): void {
    const chosen = input.current?.files?.[0];
    if (!input.current || !chosen) return;
    onChoose(chosen);
    // Otherwise choosing the same file again, after mending it, would go unnoticed.
    input.current.value = "";
  }

  // On a slow connection a file can be chosen before this script has loaded.
  const takeEarlyFile = useEffectEvent(takeFile);
  useEffect(() => takeEarlyFile(), []);

  const Icon = file ? FileCode : Upload;
  return (
    <div className="relative grid justify-items-center gap-1 rounded-xl border-2 border-dashed border-control bg-well p-6 text-center outline-offset-2 outline-accent hover:bg-sun-soft has-focus-visible:outline-3">
      <Icon size={26} className="text-accent" />
      <p aria-live="polite" className="font-bold wrap-anywhere">
        {file ? file.name : "Drop a file here, or choose one"}
      </p>
      <p className="text-sm text-muted">{file ? countOf(file.size, "byte") : hint}</p>
      <input
        ref={input}
        type="file"
        aria-label={label}
        title=""
        onChange={takeFile}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
      />
    </div>
  );
}
