const HALF_LIFE_MS = 10 * 60 * 1000;

/** How much of the workers' time each player has had lately. Old use fades away. */
export class FairShare {
  private readonly accounts = new Map<number, { cpuMs: number; asOf: number }>();

  constructor(private readonly now: () => number = Date.now) {}

  recentCpuMs(playerId: number): number {
    const account = this.accounts.get(playerId);
    return account ? account.cpuMs * 0.5 ** ((this.now() - account.asOf) / HALF_LIFE_MS) : 0;
  }

  /** A negative amount corrects an earlier estimate. */
  charge(playerId: number, cpuMs: number): void {
    const total = Math.max(0, this.recentCpuMs(playerId) + cpuMs);
    this.accounts.set(playerId, { cpuMs: total, asOf: this.now() });
  }
}
