import { core } from "./bridge";

const ASSET_HEADERS = {
  "content-security-policy": "sandbox; default-src 'none'",
  // The address holds the hash of the pack's content.
  "cache-control": "private, max-age=86400",
};

export async function handlePackAsset(
  { headers }: Request,
  hash: string,
  file: string,
): Promise<Response> {
  const origin = `${headers.get("x-forwarded-proto")}://${headers.get("x-forwarded-host")}`;
  const asset = await core().packAsset(hash, file, origin);
  if (!asset) return new Response("No pack has this file.", { status: 404 });
  return new Response(new Uint8Array(asset.content), {
    headers: { ...ASSET_HEADERS, ...asset.headers },
  });
}
