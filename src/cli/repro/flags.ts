export interface ReproFlags {
  seat?: number;
  wait?: boolean;
  waitAt?: number;
  keepGoing?: boolean;
  json?: boolean;
}
