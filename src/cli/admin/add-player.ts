import { type AddedPlayer, addPlayer } from "@/server/accounts/add-player";
import type { AddPlayerOptions } from "./flags";
import { withStore } from "./folder";

export function runAddPlayer(name: string, options: AddPlayerOptions): void {
  const isOrganiser = options.organiser ?? false;
  const player = withStore(options, (store) =>
    addPlayer(store, { name, isOrganiser, url: options.url }),
  );
  console.log(options.json ? JSON.stringify(player) : describe(player, isOrganiser));
}

function describe({ name, token, signInLink }: AddedPlayer, isOrganiser: boolean): string {
  return [
    `Added ${name}${isOrganiser ? ", as an organiser" : ""}. These are shown only once:`,
    `  Sign-in link: ${signInLink}`,
    `  API token:    ${token}`,
  ].join("\n");
}
