export interface WorkerOptions {
  redis: string;
  workers?: number;
  cache?: string;
}
