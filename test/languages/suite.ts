// What every language must do. Its file in `samples` exports these programs:
//   echo     answers a line with itself and an "é", and never flushes. /*MISTAKE*/ is its second line.
//   probe    reads words from /dev/stdin. "deep" recurses far past 8 MB of stack and prints 1000000,
//            "fill" keeps 40 MB and prints "full", "write" adds a byte to bot.log and prints that
//            file's size, and "spawn" crashes by starting a process.
//   lacking  imports the library nosuchlib.
//   broken   lists programs that don't build, each with the editor's marks as [line, message].
import { describe, expect, test } from "vitest";
import { parseBuildLog } from "@/runner/builds/errors";
import { languageOf } from "@/runner/languages";
import { BUILT_IN_LANGUAGES } from "@/runner/languages/built-in";
import { build, converse, needLanguage, needSandbox, program } from "../runner/harness";
import { expectStarterToWork } from "./demanding-stub";

const ODD_NAME = "-my bøt's, v2.TXT";

const ALL = BUILT_IN_LANGUAGES.map(({ id }) => id);
/** Each of their builds takes many seconds. */
export const HEAVY = ALL.filter((id) => ["kotlin", "haskell"].includes(id));
export const LIGHT = ALL.filter((id) => !HEAVY.includes(id));

const saying = (...words) => words.map((word) => ({ input: `${word}\n` }));

export function testLanguages(languages) {
  describe.for(languages)("%s", async (language) => {
    const sample = await import(`./samples/${language}.ts`);
    const probe = program(language, sample.probe);

    function echo(mistake = "") {
      const text = sample.echo.replace("/*MISTAKE*/", mistake).replaceAll("\n", "\r\n");
      return program(language, { [ODD_NAME]: text });
    }

    function check(rule, run) {
      test(rule, async (context) => {
        await needLanguage(context, language);
        await run(context);
      });
    }

    check("a bot in a file of any name answers without flushing, within 64 MB", async () => {
      const { replies } = await converse(echo(), saying("go", "gone"), { memoryMb: 64 });
      expect(replies).toMatchObject([{ lines: ["goé"] }, { lines: ["goneé"] }]);
    });

    check("it also builds and runs without a sandbox", async () => {
      const { lines } = await converse(echo(" "), [{}], { sandbox: false });
      expect(lines).toEqual(["goé"]);
    });

    check("a build error names the player's own file and line", async () => {
      const { log } = await build(echo(") oops ("));
      expect(log).toMatch(/my bøt's, v2\.TXT(:|\(|", line | on line )2\b/);
      expect(log).not.toContain("/bot/");
    });

    check("the editor finds each error's line", async () => {
      for (const [code, ...marks] of sample.broken) {
        const { ok, log } = await build(program(language, code));
        expect(ok).toBe(false);
        expect(parseBuildLog(language, log), log).toEqual(
          marks.map(([line, message]) => ({ line, message: expect.stringMatching(message) })),
        );
      }
    });

    check("recursion can go as deep as the memory allows", async () => {
      expect(await converse(probe, saying("deep"))).toMatchObject({ lines: ["1000000"] });
    });

    check("40 MB of data and the runtime fit a limit of 64 MB", async () => {
      const { replies } = await converse(probe, saying("fill", "write"), { memoryMb: 64 });
      expect(replies).toMatchObject([{ lines: ["full"] }, { lines: ["1"] }]);
    });

    check("a file written beside the source lasts for one match", async () => {
      for (const _match of [1, 2]) {
        const { replies } = await converse(probe, saying("write", "write"));
        expect(replies).toMatchObject([{ lines: ["1"] }, { lines: ["2"] }]);
      }
    });

    check("starting a process is named as the cause of the crash", async (context) => {
      needSandbox(context);
      const { fault, stderr } = await converse(probe, saying("spawn"));
      expect(fault.detail, JSON.stringify(stderr)).toContain("It tried to start a process");
    });

    check("a missing library is named, with those that there are", async () => {
      const bot = program(language, sample.lacking);
      const said = (await build(bot)).log ?? (await converse(bot)).fault.detail;
      expect(said).toMatch(/"nosuchlib" is neither/i);
      expect(said).toContain(`${languageOf(language).name} has `);
    });

    check(
      "a stub's starter reads all input, prints text as it is, and ends with its input",
      (context) => expectStarterToWork(language, context),
    );
  });
}
