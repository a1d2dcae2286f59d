export interface SimilarFlags {
  game?: string;
  top?: number;
  show?: boolean;
  json?: boolean;
}
