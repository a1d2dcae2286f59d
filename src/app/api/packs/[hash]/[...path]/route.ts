import { handlePackAsset } from "@/api/packs";

interface Props {
  params: Promise<{ hash: string; path: string[] }>;
}

export async function GET(request: Request, { params }: Props): Promise<Response> {
  const { hash, path } = await params;
  return handlePackAsset(request, hash, path.join("/"));
}
