export interface AdminOptions {
  data?: string;
  json?: boolean;
}

export interface AddPlayerOptions extends AdminOptions {
  organiser?: boolean;
  url?: string;
}

export interface CheckOptions extends AdminOptions {
  all?: boolean;
}

export interface RetentionOptions extends AdminOptions {
  stderr?: number | "forever";
  tests?: number | "forever";
}

export interface QuotaOptions extends AdminOptions {
  megabytes?: number;
}

export interface AddGameOptions extends AdminOptions {
  seats?: number[];
  move?: boolean;
}
