import type { ReactElement, ReactNode } from "react";

export function EmptyState({
  title,
  children,
}: {
  title: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="grid justify-items-center gap-3 rounded-2xl border-2 border-dashed px-6 py-10 text-center">
      <p className="text-xl font-extrabold wrap-anywhere">{title}</p>
      {children}
    </div>
  );
}
