import { api } from "@/api/server";
import { serveDownload } from "@/app/downloads";
import type { PageProps } from "@/app/query";

export async function GET(
  request: Request,
  { params }: Pick<PageProps<"slug">, "params">,
): Promise<Response> {
  const query = new URL(request.url).searchParams;
  const { slug } = await params;
  const page = `/contests/${encodeURIComponent(slug)}/manage/results`;
  return serveDownload(request, page, async () =>
    (await api()).contests.export({
      ladder: slug,
      table: query.get("table") === "marks" ? "marks" : "standings",
      format: query.get("format") === "json" ? "json" : "csv",
    }),
  );
}
