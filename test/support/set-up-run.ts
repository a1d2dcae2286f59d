import { confine, isConfined, SOAK_LIMITS, TEST_LIMITS } from "./confine";

/** The global set-up of Vitest, which gives its project, and of Playwright, which has no modes. */
export default async function setUpRun({ config }) {
  const isSoak = ["verify", "bench"].includes(config?.mode);
  if (!isConfined()) await confine(isSoak ? SOAK_LIMITS : TEST_LIMITS);
}
