import type { ReactElement } from "react";
import type { PersonRow } from "@/api/types";
import { PlayerLink } from "@/components/player-link";
import { ActionForm } from "@/components/ui/action-form";
import { Ago } from "@/components/ui/ago";
import { Tag } from "@/components/ui/tag";
import { issueResetLink, setDisabled, setOrganiser } from "../actions";

export function Person({ person, isUser }: { person: PersonRow; isUser: boolean }): ReactElement {
  const { isOrganiser, isDisabled, hasPassword, joinedAt } = person;
  return (
    // A form that has something to say takes a line of its own.
    <li className="flex flex-wrap items-center gap-2 px-4 py-3 [&>form:has(>[role])]:order-last [&>form:has(>[role])]:w-full">
      <div className="min-w-0 grow basis-56 max-sm:basis-full">
        <p className="flex flex-wrap items-center gap-x-2">
          <PlayerLink player={person} />
          {isUser && <Tag tone="sun">You</Tag>}
          {isOrganiser && <Tag tone="good">Organiser</Tag>}
          {isDisabled && <Tag tone="bad">Disabled</Tag>}
        </p>
        <p className="text-sm text-muted">
          Joined <Ago time={joinedAt} />
          {!hasPassword && " · no password"}
        </p>
      </div>
      {!isUser && <Controls person={person} />}
    </li>
  );
}

function Controls({
  person: { id, name, isOrganiser, isDisabled },
}: {
  person: PersonRow;
}): ReactElement {
  return (
    <>
      {!isDisabled && (
        <ActionForm
          action={issueResetLink.bind(null, id)}
          submit="Reset link"
          subject={name}
          warning={`${name} loses their password, API tokens and any linked sign-in, and is signed out everywhere. You get a link that lets them back in.`}
        />
      )}
      <ActionForm
        action={setOrganiser.bind(null, id, !isOrganiser)}
        submit={isOrganiser ? "Make player" : "Make organiser"}
        subject={name}
        warning={
          isOrganiser
            ? undefined
            : `${name} will see everyone's code and all that a freeze hides, ` +
              "and can do all that you can, to your account too. " +
              "In contests that have not ended, they play on out of competition."
        }
      />
      <ActionForm
        action={setDisabled.bind(null, id, !isDisabled)}
        submit={isDisabled ? "Enable" : "Disable"}
        subject={name}
        warning={
          isDisabled
            ? undefined
            : `${name} is signed out, their bots leave the boards, ` +
              "and they forfeit what is left of any final or tournament. " +
              "Finished results stay: to change those, disqualify the entry. " +
              "If you enable them again, their bots carry on."
        }
      />
    </>
  );
}
