import { api } from "@/api/server";
import { jsonFile, serveDownload } from "@/app/downloads";
import type { PageProps } from "@/app/query";

export function GET(
  _request: Request,
  { params }: Pick<PageProps<"slug">, "params">,
): Promise<Response> {
  return serveDownload(async () => {
    const log = await (await api()).contests.finalLog({ ladder: (await params).slug });
    return jsonFile(`${log.contest}-final.json`, log);
  });
}
