import { api } from "@/api/server";
import { jsonFile, serveDownload } from "@/app/downloads";

export function GET(request: Request): Promise<Response> {
  return serveDownload(request, "/account", async () =>
    jsonFile("my-botladder-data.json", await (await api()).accounts.exportData()),
  );
}
