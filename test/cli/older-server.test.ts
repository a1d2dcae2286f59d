import { expect, test } from "vitest";
import { anyCapabilities, anyReport } from "@/cli/remote/replies";
import { apiOf } from "../support/api";
import { openBusyContest } from "../support/busy-contest";

test("the replies of a server from before labels, teams and privacy are read", async () => {
  const { core, bot } = await openBusyContest();
  const api = apiOf(core, null);
  const { isPrivate, ...capabilities } = await api.site.capabilities();
  expect(anyCapabilities.parse(capabilities)).toEqual({ isPrivate, ...capabilities });
  const {
    name,
    note,
    sender,
    isSourceOpen: _,
    ...report
  } = await api.submissions.report({ id: bot });
  expect(anyReport.parse(report)).toMatchObject({ name, note, sender, ...report });
});
