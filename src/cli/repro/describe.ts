import { type Fault, quote, type Reply } from "@/engine";
import { describeFaultKind } from "../local/match";
import { counted, indented, printable, styled } from "../terminal";
import { differs, type Exchange, type Findings } from "./findings";

/** The findings in words. `fault` is the one that the seat had in the match, if it had one. */
export function describeFindings(findings: Findings, fault: Fault | null): string {
  const { firstDifference, last } = findings;
  const paragraphs = firstDifference ? describeDifference(firstDifference) : [];
  const isFaultTurn = fault !== null && last?.turn === fault.turn;
  if (last && last !== firstDifference && (isFaultTurn || last.actual.fault)) {
    paragraphs.push(...describeEnding(last));
  }
  if (last && isFaultTurn && !differs(last)) {
    const again = `As in the match, the bot ${describeFaultKind(fault)} on turn ${fault.turn}.`;
    paragraphs.push(last.actual.fault ? again : `${again} ${printable(fault.detail)}`);
  }
  return [...paragraphs, summarise(findings, fault)].join("\n\n");
}

function describeDifference(exchange: Exchange): string[] {
  const { turn, input, recorded, actual } = exchange;
  return [
    block(`The input of turn ${turn}:`, input),
    describeReply("In the match it", recorded, actual),
    describeReply("Now it", actual, recorded),
  ];
}

function describeEnding(exchange: Exchange): string[] {
  const { turn, input, actual } = exchange;
  if (differs(exchange)) return describeDifference(exchange);
  return [block(`The input of turn ${turn}:`, input), describeReply("It", actual, actual)];
}

function describeReply(subject: string, reply: Reply, other: Reply): string {
  if (reply.fault)
    return block(`${subject} ${describeFaultKind(reply.fault)}:`, reply.fault.detail);
  const lines = reply.lines.map((line, index) => {
    const isChanged = other.lines !== undefined && other.lines[index] !== line;
    // Quotes show the spaces at a line's ends.
    const shown = line === line.trim() && line !== "" ? line : quote(line);
    return `${isChanged ? ">" : " "} ${shown}`;
  });
  const time = other.fault?.kind === "timeout" ? `, in ${reply.ms} ms` : "";
  return `${styled("bold", `${subject} answered${time}:`)}\n${printable(lines.join("\n"))}`;
}

function block(heading: string, text: string): string {
  return `${styled("bold", heading)}\n${indented(printable(text.trimEnd()))}`;
}

function summarise(findings: Findings, fault: Fault | null): string {
  const { answers, differences, firstDifference, last } = findings;
  if (!firstDifference || !last) {
    return styled(
      "green",
      `The bot does as in the match: ${counted(answers, "turn")}, no difference.`,
    );
  }
  const first = styled(
    "yellow",
    `The first answer that differs is on turn ${firstDifference.turn}.`,
  );
  if (last !== firstDifference) {
    return `${first} Up to turn ${last.turn}, ${differences} of ${answers} did.`;
  }
  const isFaultAhead = fault !== null && fault.turn > last.turn && !last.actual.fault;
  return isFaultAhead
    ? `${first} To reach the fault on turn ${fault.turn}, add --keep-going.`
    : first;
}
