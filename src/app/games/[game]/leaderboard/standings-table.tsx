"use client";

// The site's most polled page. Its rows travel as text, use plain links, and take their looks from
// standings.css, since the server pays for every element, attribute and prop.

import { Crown } from "lucide-react";
import type { ReactElement } from "react";
import { classes } from "@/components/ui/classes";
import { Tag } from "@/components/ui/tag";
import { usePlainLinks } from "@/components/ui/use-plain-links";

const TAG_TONES = {
  Boss: "sun",
  "House champion": "sun",
  "House bot": "plain",
  "Out of competition": "plain",
  You: "sun",
} as const;

export type LineTag = keyof typeof TAG_TONES;

export interface Line {
  /** The submission's. */
  id: number;
  playerId: number;
  player: string;
  /** The boss has none. */
  rank?: number;
  likely?: string;
  tags?: LineTag[];
  rating: string;
  isProvisional?: boolean;
  gate?: string;
  tally: string;
  bot: string;
}

interface Props {
  caption: string;
  isPuzzle: boolean;
  gateKind?: "duel" | "trial";
  matchesPath: string;
  lines: Line[];
  /** The user's, if it is not among the others. */
  ownLine?: Line;
}

export function StandingsTable(props: Props): ReactElement {
  const { caption, isPuzzle, gateKind, matchesPath, lines, ownLine } = props;
  const replaysPath = `${matchesPath}${matchesPath.includes("?") ? "&" : "?"}submission=`;
  return (
    <div className="tile overflow-hidden">
      <table className="rows standings" {...usePlainLinks()}>
        <caption className="sr-only">{caption}</caption>
        <thead>
          <tr>
            <th className="w-0">Rank</th>
            <th className="md:w-2/5">Player</th>
            <th>{isPuzzle ? "Mean score" : "Rating"}</th>
            {gateKind && <th>{gateKind === "duel" ? "Duel" : "Trial"}</th>}
            <th>{isPuzzle ? "Games · faults" : "Won · drawn · lost"}</th>
            <th>Bot</th>
            <th>Replays</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <Row key={line.id} line={line} replaysPath={replaysPath} />
          ))}
        </tbody>
        {ownLine && (
          <tfoot className="border-t-4 border-double border-edge">
            <Row line={ownLine} replaysPath={replaysPath} />
          </tfoot>
        )}
      </table>
    </div>
  );
}

function Row({ line, replaysPath }: { line: Line; replaysPath: string }): ReactElement {
  const { id, playerId, player, rank, likely, tags, rating, isProvisional, gate, tally, bot } =
    line;
  const isMine = tags?.includes("You");
  const looks = classes(isMine && "bg-sun-soft", !rank && "border-line bg-well text-ink");
  return (
    <tr
      id={isMine ? "me" : undefined}
      data-theme={rank ? undefined : "dark"}
      className={looks || undefined}
    >
      <td>
        {rank ?? <Crown size={22} className="text-sun" />}
        {likely && (
          <small>
            <span className="sr-only"> likely </span>
            {likely}
          </small>
        )}
      </td>
      <th scope="row">
        <a href={`/players/${playerId}`} dir="auto">
          {player}
        </a>
        {tags?.map((tag) => (
          <Tag key={tag} tone={TAG_TONES[tag]}>
            {tag}
          </Tag>
        ))}
      </th>
      <td>
        {rating}
        {isProvisional && <span className="sr-only"> provisional</span>}
      </td>
      {gate !== undefined && <td>{gate}</td>}
      <td>{tally}</td>
      <td>
        <a href={`/submissions/${id}`}>{bot}</a>
      </td>
      <td>
        <a href={replaysPath + id}>
          <span className="sr-only">{`Replays of ${player}`}</span>
        </a>
      </td>
    </tr>
  );
}
