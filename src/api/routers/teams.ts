import { byLadder, id, newText, shortText } from "../inputs";
import { nothing } from "../outputs/common";
import { ownTeam } from "../outputs/teams";
import { routesTagged } from "../rest/route";
import { organiserProcedure, playerProcedure, router } from "../trpc";

const route = routesTagged("Teams");

const byTeam = byLadder.extend({ teamId: id });

export const teamsRouter = router({
  mine: playerProcedure
    .meta(route("GET", "/contests/{ladder}/team", "Your team and your invitations"))
    .input(byLadder)
    .output(ownTeam)
    .query(({ ctx, input }) => ctx.core.ownTeam(ctx.user, input.ladder)),

  rename: playerProcedure
    .meta(route("POST", "/contests/{ladder}/team/name", "Name your team"))
    .input(byLadder.extend({ name: newText.describe("Up to 40 characters.") }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.renameTeam(ctx.user, input.ladder, input.name)),

  invite: playerProcedure
    .meta(route("POST", "/contests/{ladder}/team/invited", "Invite a member of the contest"))
    .input(byLadder.extend({ name: shortText.describe("The player's name.") }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.invite(ctx.user, input.ladder, input.name)),

  withdraw: playerProcedure
    .meta(route("DELETE", "/contests/{ladder}/team/invited/{playerId}", "Withdraw an invitation"))
    .input(byLadder.extend({ playerId: id }))
    .output(nothing)
    .mutation(({ ctx, input }) =>
      ctx.core.withdrawInvitation(ctx.user, input.ladder, input.playerId),
    ),

  accept: playerProcedure
    .meta(
      route(
        "POST",
        "/contests/{ladder}/invitations/{teamId}/accept",
        "Join a team that has invited you",
      ),
    )
    .input(byTeam)
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.acceptInvitation(ctx.user, input.ladder, input.teamId)),

  decline: playerProcedure
    .meta(route("DELETE", "/contests/{ladder}/invitations/{teamId}", "Decline an invitation"))
    .input(byTeam)
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.declineInvitation(ctx.user, input.ladder, input.teamId)),

  leave: playerProcedure
    .meta(route("POST", "/contests/{ladder}/team/leave", "Leave your team"))
    .input(byLadder)
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.leaveOwnTeam(ctx.user, input.ladder)),

  move: organiserProcedure
    .meta(route("POST", "/contests/{ladder}/entries/{playerId}/team", "Move a player to a team"))
    .input(
      byLadder.extend({
        playerId: id,
        team: shortText
          .optional()
          .describe("A team's name, old or new. With none, the player goes on alone."),
      }),
    )
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.moveToTeam(ctx.user, input)),
});
