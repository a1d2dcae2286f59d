// The least that a match can cost: the same bots, bytes and sandbox, with no referee, clock or
// pausing. It is a process of its own, as small as a worker, since a large one starts others slowly.
import { once } from "node:events";
import { launch } from "@/runner/launch";

function seat({ stdin, stdout }) {
  let linesDue = 0;
  let answered = () => {};
  stdout.on("data", (chunk) => {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) linesDue--;
    if (linesDue === 0) answered();
  });
  return ({ input, answerLines }) =>
    new Promise((resolve) => {
      linesDue = answerLines;
      answered = resolve;
      stdin.write(input);
    });
}

async function exchange(plan, prompts) {
  const bots = [await launch(plan), await launch(plan)];
  const askers = bots.map(seat);
  for (const bot of bots) bot.begin();
  for (const prompt of prompts) await askers[prompt.seat](prompt);
  await Promise.all(bots.map((bot) => bot.kill()));
}

for (;;) {
  const [{ plan, prompts, matches }] = await once(process, "message");
  const startedAt = performance.now();
  for (let match = 0; match < matches; match++) await exchange(plan, prompts);
  process.send((performance.now() - startedAt) / matches);
}
