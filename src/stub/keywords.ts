export const COMMANDS = ["read", "write", "loop", "loopline", "gameloop"];
export const HEADINGS = ["INPUT", "OUTPUT", "STATEMENT"];

export function isCommand(line: string): boolean {
  return COMMANDS.includes(line.split(/\s/, 1).join());
}

export function isHeading(line: string): boolean {
  return HEADINGS.includes(line);
}
