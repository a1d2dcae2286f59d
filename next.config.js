/** @type {import("next").NextConfig} */
export default {
  turbopack: { root: import.meta.dirname },
  images: { unoptimized: true },
  // `npm run typecheck` does this, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  experimental: { serverActions: { bodySizeLimit: "64kb" } },
};
