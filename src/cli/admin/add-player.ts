import { type AddedPlayer, addPlayer } from "@/server/accounts/add-player";
import { defaultDataFolder, openAsGuest } from "@/server/data-folder";
import type { AddPlayerOptions } from "./command";

export function runAddPlayer(name: string, options: AddPlayerOptions): void {
  const folder = openAsGuest(options.data ?? defaultDataFolder());
  try {
    const isOrganiser = options.organiser ?? false;
    const player = addPlayer(folder, { name, isOrganiser, url: options.url });
    console.log(options.json ? JSON.stringify(player) : describe(player, isOrganiser));
  } finally {
    folder.close();
  }
}

function describe({ name, token, signInLink }: AddedPlayer, isOrganiser: boolean): string {
  return [
    `Added ${name}${isOrganiser ? ", as an organiser" : ""}. These are shown only once:`,
    `  Sign-in link: ${signInLink}`,
    `  API token:    ${token}`,
  ].join("\n");
}
