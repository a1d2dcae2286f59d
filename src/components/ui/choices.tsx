import { type ComponentProps, type ReactElement, type ReactNode, useId } from "react";

export function SelectField({
  label,
  ...attributes
}: ComponentProps<"select"> & { label: string }): ReactElement {
  const id = useId();
  return (
    <div className="grid grid-cols-1 content-start gap-1">
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      <select id={id} required className="field" {...attributes} />
    </div>
  );
}

interface CheckboxProps extends ComponentProps<"input"> {
  label: string;
  children: ReactNode;
}

export function Checkbox({ label, children, ...attributes }: CheckboxProps): ReactElement {
  return (
    <label className="flex gap-2.5 text-muted">
      <input type="checkbox" className="mt-1 size-4 shrink-0 accent-accent" {...attributes} />
      <span>
        <b className="text-ink">{label}.</b> {children}
      </span>
    </label>
  );
}
