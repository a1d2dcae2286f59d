export interface ViewFlags {
  port: number;
  open: boolean;
  game?: string;
}
