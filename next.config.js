/** @type {import("next").NextConfig} */
export default {
  turbopack: { root: import.meta.dirname },
  images: { unoptimized: true },
  // `npm run typecheck` does this, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "X-Frame-Options", value: "SAMEORIGIN" },
        // Sign-in and organiser links carry their secret in the address.
        { key: "Referrer-Policy", value: "same-origin" },
      ],
    },
  ],
};
