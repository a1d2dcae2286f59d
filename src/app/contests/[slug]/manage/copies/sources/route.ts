import { api } from "@/api/server";
import { serveDownload } from "@/app/downloads";
import type { PageProps } from "@/app/query";

export async function GET(
  request: Request,
  { params }: Pick<PageProps<"slug">, "params">,
): Promise<Response> {
  const versions = new URL(request.url).searchParams.get("versions") === "all" ? "all" : "counted";
  const { slug } = await params;
  return serveDownload(request, `/contests/${encodeURIComponent(slug)}/manage/copies`, async () => {
    const archive = await (await api()).copies.sources({ ladder: slug, versions });
    return { ...archive, text: archive.open() };
  });
}
