import { api } from "@/api/server";
import { serveDownload } from "@/app/downloads";
import type { PageProps } from "@/app/query";

export function GET(
  request: Request,
  { params }: Pick<PageProps<"slug">, "params">,
): Promise<Response> {
  const query = new URL(request.url).searchParams;
  return serveDownload(async () =>
    (await api()).contests.export({
      ladder: (await params).slug,
      table: query.get("table") === "marks" ? "marks" : "standings",
      format: query.get("format") === "json" ? "json" : "csv",
    }),
  );
}
