export const echo = `const wrongType: number = "é";
    /*MISTAKE*/
    while (true) { undeclared = readline(); console.log(undeclared + wrongType); }`;

export { probe } from "./javascript";

export const lacking = `import { x } from "nosuchlib";\nx();`;

export const broken = [["const a: number = 1;\nconst b = (2 +;", [2, /^Unexpected ";"$/]]];
