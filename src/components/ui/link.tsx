import NextLink from "next/link";
import type { ComponentProps, ReactElement } from "react";

/** Every page is rendered on request, so prefetching a table's links would only load the server. */
export function Link(props: ComponentProps<typeof NextLink>): ReactElement {
  return <NextLink prefetch={false} {...props} />;
}
