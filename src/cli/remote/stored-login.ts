import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { z } from "zod";
import { readJsonFile } from "./json-file";

const storedLogin = z.object({
  server: z.string(),
  token: z.string(),
  /** Only for a token that `login` made, which `logout` then revokes. */
  tokenId: z.number().optional(),
});

export type Login = z.infer<typeof storedLogin>;

export function loginFile(): string {
  const base = process.env.XDG_CONFIG_HOME || path.join(os.homedir(), ".config");
  return path.join(base, "botladder", "login.json");
}

export function readLogin(): Login | undefined {
  return readJsonFile(loginFile(), storedLogin, "Delete it, and run `botladder login` again.");
}

export function storeLogin(login: Login): void {
  const file = loginFile();
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  // A file that is written over keeps its old mode, so a new one takes its place.
  const draft = `${file}.${process.pid}`;
  fs.writeFileSync(draft, `${JSON.stringify(login, null, 2)}\n`, { mode: 0o600, flag: "wx" });
  fs.renameSync(draft, file);
}
