import { beforeEach, expect, test, vi } from "vitest";
import { signal } from "./launch";

// No real signal leaves these tests, whatever becomes of the guard.
beforeEach(() => {
  const kill = vi.spyOn(process, "kill").mockReturnValue(true);
  return () => kill.mockRestore();
});

test.for([0, -0, 1, -1, 2.5, Number.NaN, Number.POSITIVE_INFINITY, undefined, null, "7"])(
  "the id %s gets no signal, and the caller goes on",
  (id) => {
    signal(id, "SIGCONT");
    expect(process.kill).not.toHaveBeenCalled();
  },
);

test.for([2, -2])("the id %s gets its signal", (id) => {
  signal(id, "SIGCONT");
  expect(process.kill).toHaveBeenCalledExactlyOnceWith(id, "SIGCONT");
});
