import { quote, type Replay } from "@/engine";

/** A bot waits for the end of such a line, and its timeout would seem to be its own doing. */
export function unendedInput({ record }: Replay): string | undefined {
  for (const [step, { ask }] of record?.steps.entries() ?? []) {
    const unended = ask.find(({ input, lines }) => lines > 0 && input && !input.endsWith("\n"));
    if (!unended) continue;
    const lastLine = unended.input.slice(unended.input.lastIndexOf("\n") + 1);
    return (
      `On turn ${step + 1}, the input of seat ${unended.seat} ends with ${quote(lastLine)} ` +
      'and no "\\n". End every line with one, or a bot will wait for the rest of it.'
    );
  }
  return undefined;
}
