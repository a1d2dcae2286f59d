import { type OpenReplay, quote } from "@/engine";
import { MOST_REPLAY_MEGABYTES } from "@/engine/replay-file";
import { UsageError } from "../errors";
import { replayFromBlob, replayFromFile } from "../local/replays";
import { connect } from "../remote/connection";
import { serverOf } from "../remote/flags";
import { requestText } from "../remote/request";

const MATCH_PATH = /^(?:\/api\/v1)?\/matches\/(\d{1,15})(?:\/replay)?\/?$/;

/** Reads a file, or downloads the match whose page or replay an address names. */
export async function fetchReplay(place: string): Promise<OpenReplay> {
  const server = serverOf(place);
  if (!server) return replayFromFile(place);
  const id = MATCH_PATH.exec(new URL(place).pathname)?.[1];
  if (!id) {
    throw new UsageError(`${quote(place)} is not a match's address, as ${server}/matches/42 is.`);
  }
  const text = await requestText(connect({}, server), `matches/${id}/replay`, {
    megabytes: MOST_REPLAY_MEGABYTES,
  });
  return replayFromBlob(new Blob([text]), `Match ${id}`);
}
