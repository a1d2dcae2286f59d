import { api } from "@/api/server";
import { jsonFile, serveDownload } from "@/app/downloads";

export function GET(): Promise<Response> {
  return serveDownload(async () =>
    jsonFile("my-botladder-data.json", await (await api()).accounts.exportData()),
  );
}
