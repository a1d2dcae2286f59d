export interface ProviderFlags {
  oidcIssuer?: string;
  oidcClientId?: string;
  oidcName?: string;
  oidcDomain?: string;
  oidcOnly?: boolean;
  oidcTrustEmail?: boolean;
}

export interface ServeOptions extends ProviderFlags {
  port: number;
  host: string;
  data?: string;
  workers?: number;
  redis?: string;
  sandbox: boolean;
  trustProxy?: boolean;
  dev?: boolean;
}
