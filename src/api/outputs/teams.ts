import { z } from "zod";
import type { OwnTeam } from "@/server/queries/teams";
import { player } from "./common";
import { schemaOf } from "./schema-of";

const team = z.object({ ...player.shape, members: z.array(player) });

export const ownTeam = schemaOf<OwnTeam>()(
  z.object({
    team: team.nullable().describe("Null until you submit, invite someone or are put in a team."),
    invited: z.array(player).describe("Those whom it has invited."),
    invitations: z.array(team).describe("The teams that have invited you."),
    formerTeams: z.array(player).describe("Those whose earlier versions you can still read."),
  }),
);
