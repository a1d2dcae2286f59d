/** The next line of a bot's input. The runner gives it to every JavaScript and TypeScript bot. */
declare function readline(): string;
