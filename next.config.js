/** @type {import("next").NextConfig} */
export default {
  turbopack: { root: import.meta.dirname },
  images: { unoptimized: true },
  // `npm run typecheck` does this, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
  // The address that `serve --dev` prints. Next allows hot reload only from `localhost` otherwise.
  allowedDevOrigins: ["127.0.0.1"],
  devIndicators: false,
  poweredByHeader: false,
  experimental: { serverActions: { bodySizeLimit: "64kb" } },
};
