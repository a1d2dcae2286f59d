// JSON for an answer that may hold whole sources. Written at once, it would hold up every page.
import { setImmediate as othersHaveRun } from "node:timers/promises";

const SLICE_LENGTH = 2 ** 18;

function* stringParts(text: string): Generator<string> {
  yield '"';
  // A character that is cut in two is written as two escapes, which are read as one again.
  for (let start = 0; start < text.length; start += SLICE_LENGTH) {
    yield JSON.stringify(text.slice(start, start + SLICE_LENGTH)).slice(1, -1);
  }
  yield '"';
}

function* memberParts(members: [label: string, value: unknown][]): Generator<string> {
  for (const [index, [label, value]] of members.entries()) {
    yield index === 0 ? label : `,${label}`;
    yield* partsOf(value);
  }
}

function* partsOf(value: unknown): Generator<string> {
  if (typeof value === "string") {
    yield* stringParts(value);
  } else if (Array.isArray(value)) {
    yield "[";
    yield* memberParts(value.map((item) => ["", item]));
    yield "]";
  } else if (typeof value === "object" && value !== null && !("toJSON" in value)) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    yield "{";
    yield* memberParts(fields.map(([name, field]) => [`${JSON.stringify(name)}:`, field]));
    yield "}";
  } else {
    yield JSON.stringify(value ?? null);
  }
}

export function jsonStream(value: unknown): ReadableStream<Uint8Array> {
  const parts = partsOf(value);
  return new ReadableStream({
    async pull(controller) {
      await othersHaveRun();
      let text = "";
      while (text.length < SLICE_LENGTH) {
        const part = parts.next();
        if (part.done) break;
        text += part.value;
      }
      if (text === "") controller.close();
      else controller.enqueue(Buffer.from(text));
    },
  });
}
