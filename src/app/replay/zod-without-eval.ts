// Import this before any schema. Zod otherwise tries `new Function` as it makes one, and the
// browser reports a breach of the Content-Security-Policy.
import { config } from "zod";

if (typeof window !== "undefined") config({ jitless: true });
