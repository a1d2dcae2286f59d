import { api } from "@/api/server";
import { jsonFile, serveDownload } from "@/app/downloads";
import type { PageProps } from "@/app/query";

export async function GET(
  request: Request,
  { params }: Pick<PageProps<"slug">, "params">,
): Promise<Response> {
  const { slug } = await params;
  return serveDownload(request, `/contests/${encodeURIComponent(slug)}`, async () => {
    const log = await (await api()).contests.finalLog({ ladder: slug });
    return jsonFile(`${log.contest}-final.json`, log);
  });
}
