import fs from "node:fs";
import { account, newToken } from "@/api/outputs/accounts";
import type { OfferedProvider } from "@/server/sign-in-provider";
import { CommandError, UsageError } from "../errors";
import { chosenServer } from "../remote/connection";
import { anyCapabilities } from "../remote/replies";
import { request, requestText } from "../remote/request";
import { type Login, loginFile, readLogin, storeLogin } from "../remote/stored-login";
import { printable } from "../terminal";
import { ask, readSecret } from "./ask";
import type { LoginFlags } from "./flags";

export async function login(url: string | undefined, flags: LoginFlags): Promise<void> {
  const server = chosenServer({ server: url });
  if (!server) throw new UsageError("Which server? Give its address: botladder login URL");
  const previous = readLogin();
  // A mistyped address must fail before anyone types a password for it.
  const { signInProvider } = await request({ server }, "capabilities", anyCapabilities);
  const given = await obtainLogin(server, flags, signInProvider);
  const { name } = await request(given, "me", account);
  const isSame = previous?.server === server && previous.token === given.token;
  storeLogin(isSame ? previous : given);
  if (previous && !isSame) await revoke(previous);
  const sentence = `Logged in to ${server} as ${name}. The token is kept in ${loginFile()}.`;
  console.log(flags.json ? JSON.stringify({ server, name }) : printable(sentence));
}

async function obtainLogin(
  server: string,
  flags: LoginFlags,
  provider?: OfferedProvider,
): Promise<Login> {
  if (flags.token !== undefined) return { server, token: flags.token.trim() };
  if (provider?.isOnlyWayIn && flags.register) {
    const advice = `Sign in at ${server}/sign-in, and then leave out --register.`;
    throw new CommandError(printable(`Accounts here are made through ${provider.name}. ${advice}`));
  }
  if (provider && flags.name === undefined && !flags.register) explainToken(server, provider);
  const name = flags.name ?? (provider?.isOnlyWayIn ? "" : await askName(flags));
  if (name === "" && flags.register) throw new UsageError("A new account needs a --name.");
  if (name === "") return { server, token: (await readSecret("token")).trim() };

  const password = await readSecret("password");
  if (flags.register) await confirm(password);
  const body = { name, password, tokenName: "botladder login" };
  const route = flags.register ? "register" : "login";
  const { id, token } = await request({ server }, route, newToken, { body });
  return { server, token, tokenId: id };
}

/** An account that a provider opens has no password to exchange for a token. */
function explainToken(server: string, { name, isOnlyWayIn }: OfferedProvider): void {
  if (!process.stdin.isTTY) return;
  const who = isOnlyWayIn ? `Sign in with ${name}, and` : `If you sign in with ${name},`;
  console.error(printable(`${who} create a token to paste here: ${server}/account#tokens`));
}

async function askName({ register }: LoginFlags): Promise<string> {
  if (!process.stdin.isTTY) return "";
  return (
    await ask(register ? "Choose a name: " : "Your name, or Enter to paste a token: ")
  ).trim();
}

/** A slip in a new password that nobody saw would lock its owner out. */
async function confirm(password: string): Promise<void> {
  if (!process.stdin.isTTY) return;
  if ((await ask("The same again: ", { isSecret: true })) === password) return;
  throw new CommandError("The two passwords differ. No account was made.");
}

/** Only a token that `login` made is revoked, since one that was pasted may be in use elsewhere. */
async function revoke(stored: Login): Promise<boolean> {
  if (stored.tokenId === undefined) return false;
  try {
    await requestText(stored, `me/tokens/${stored.tokenId}`, { method: "DELETE", seconds: 5 });
    return true;
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    console.error(printable(`The old token could not be revoked. See ${stored.server}/account.`));
    return false;
  }
}

export async function logout({ json }: Pick<LoginFlags, "json">): Promise<void> {
  const stored = readLogin();
  fs.rmSync(loginFile(), { force: true });
  const isRevoked = stored ? await revoke(stored) : false;
  const sentence = stored ? `Logged out of ${stored.server}.` : "You were not logged in.";
  const result = { server: stored?.server ?? null, isRevoked };
  console.log(json ? JSON.stringify(result) : printable(sentence));
}
