import { randomBytes, type ScryptOptions, timingSafeEqual } from "node:crypto";
import { offload } from "../offload";
import { Refusal } from "../refusal";

const SHORTEST_PASSWORD = 8;
const LONGEST_PASSWORD = 200;
const COST = { N: 2 ** 15, r: 8, p: 3 };

async function derive(password: string, salt: Buffer, cost: ScryptOptions): Promise<Buffer> {
  return Buffer.from(
    await offload("deriveKey", { password: password.normalize("NFKC"), salt, cost }),
  );
}

/** The hash names its own cost, so that the cost can rise without locking anyone out. */
export async function hashPassword(password: string): Promise<string> {
  if (password.length < SHORTEST_PASSWORD || password.length > LONGEST_PASSWORD) {
    const range = `${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD}`;
    throw new Refusal("invalid", `A password has ${range} characters, not ${password.length}.`);
  }
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  const { N, r, p } = COST;
  return ["scrypt", N, r, p, salt.toString("base64"), key.toString("base64")].join("$");
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, "base64"), cost);
  return timingSafeEqual(derived, Buffer.from(key, "base64"));
}
