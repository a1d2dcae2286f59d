export interface ServeOptions {
  port: number;
  host: string;
  data?: string;
  workers?: number;
  redis?: string;
  sandbox: boolean;
  trustProxy?: boolean;
  dev?: boolean;
}
