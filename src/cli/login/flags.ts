export interface LoginFlags {
  token?: string;
  name?: string;
  register?: boolean;
  json?: boolean;
}
