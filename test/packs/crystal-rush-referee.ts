// Crystal Rush's own rules, as a referee program. A test bundles this into a pack.
import { rules } from "@/games/crystal-rush/rules";

const say = (message) => console.log(JSON.stringify(message));
const hear = () => JSON.parse(globalThis.readline());

const state = rules.start(hear());
for (;;) {
  const prompts = rules.prompts(state);
  say({
    ask: prompts.map(({ seat, input, answerLines }) => ({ seat, input, lines: answerLines })),
  });
  const replies = hear().replies.map(({ lines, fault, ms }) =>
    fault ? { ms, fault: { kind: fault, partial: "", detail: "" } } : { ms, lines },
  );
  const { outcome } = rules.playTurn(state, replies);
  if (outcome) {
    const { scores, ranks, reason, faults } = outcome;
    const isInvalid = (seat) => faults[seat]?.kind === "invalid";
    const invalid = [0, 1].filter(isInvalid).map((seat) => ({ seat, expected: "a command" }));
    say({ invalid, end: { scores, ranks, reason } });
    break;
  }
}
