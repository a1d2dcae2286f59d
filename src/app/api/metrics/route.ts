import { core } from "@/api/bridge";

export const dynamic = "force-dynamic";

const TOKEN_NEEDED = 'Send an organiser\'s API token as "Authorization: Bearer".\n';

export async function GET({ headers }: Request): Promise<Response> {
  const token = /^Bearer (.+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  const user = token ? core().userOfToken(token) : null;
  if (!user?.isOrganiser) return new Response(TOKEN_NEEDED, { status: user ? 403 : 401 });
  const { mediaType, text } = await core().metrics();
  return new Response(text, {
    headers: { "content-type": mediaType, "cache-control": "no-store" },
  });
}
