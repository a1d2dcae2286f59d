import { expect, test } from "vitest";
import { MAX_ROSTER_BYTES, readRoster } from "./roster";

const CLEAN = "Name,Id\nZoë O’Neil,007\nAda Byron,012\n";

function read(file: string | Uint8Array) {
  const roster = readRoster(typeof file === "string" ? Buffer.from(file) : file);
  return roster.ok ? roster.value : roster.message;
}

test("a roster's addresses and teams are read beside its ids", () => {
  expect(
    read("Group,Name,E-mail,Id,Team\nTD 1,Ann,Ann@Uni.example,7,Owls\nTD 1,Ben,n/a,8,"),
  ).toEqual([
    { row: 2, name: "Ann", reference: "7", email: "ann@uni.example", team: "Owls" },
    { row: 3, name: "Ben", reference: "8" },
  ]);
});

test("a roster with other columns gives the same names and references", () => {
  const file =
    "Role,Team,E-mail,Student,Student no.\nStudent,A,z@x,Zoë O’Neil,007\n,A,012,Ada Byron,";
  expect(read(file)).toEqual([
    { row: 2, name: "Zoë O’Neil", reference: "007", email: "z@x", team: "A" },
    { row: 3, name: "Ada Byron", reference: "012", team: "A" },
  ]);
});

test.each([
  ["commas", CLEAN],
  ["semicolons", CLEAN.replaceAll(",", ";")],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["a sep= line", `sep=;\r\n${CLEAN.replaceAll(",", ";")}`],
  ["a byte order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["Windows-1252", Buffer.from(CLEAN.replace("’", "\x92"), "latin1")],
  ["empty columns", ",Name,,Id,\n,Zoë O’Neil,,007,\n,Ada Byron,,012,\n,,,,\n"],
  ["stray spaces", ' NAME , id\n Zoë\u00a0 O’Neil\u200b, "007" \n"Ada\nByron" ,012'],
  ["ids kept as text by a formula", 'Name,Id\nZoë O’Neil,="007"\nAda Byron,"=""012"""'],
  ["first and last names", "Last name,First name,ID number\nO’Neil,Zoë,007\nByron,Ada,012"],
  ["a whole and a first name", "Name,First name,Id\nZoë O’Neil,Zoë,007\nAda Byron,Ada,012"],
  ["French headings", "NOM;Prénom;N° étudiant\nO’Neil;Zoë;007\nByron;Ada;012"],
  ["German headings", "Name;Vorname;Matrikel-Nr.\nO’Neil;Zoë;007\nByron;Ada;012"],
  ["Spanish headings", "Apellidos;Nombre;Matrícula\nO’Neil;Zoë;007\nByron;Ada;012"],
  ["Portuguese headings", "Nome do aluno;Número de aluno\nZoë O’Neil;007\nAda Byron;012"],
])("a roster with %s reads as the clean one", (_form, file) => {
  expect(read(file)).toEqual([
    { row: 2, name: "Zoë O’Neil", reference: "007" },
    { row: 3, name: "Ada Byron", reference: "012" },
  ]);
});

test.each([
  [
    "titles and empty rows count as rows",
    "Students\nClass 4, May\n\nName;Id\nAda;1\n;\nBo;2",
    { 5: "Ada", 7: "Bo" },
  ],
  ["a title can stand above a single column", "Students\nName\nAda\nBo", { 3: "Ada", 4: "Bo" }],
  [
    "a plain list needs no header",
    "李雷\nمريم\nTotal Recall",
    { 1: "李雷", 2: "مريم", 3: "Total Recall" },
  ],
  ["a plain list can have empty columns", ";Ada;\n;Bo;", { 1: "Ada", 2: "Bo" }],
  [
    "a single column keeps its commas",
    'Name\nByron, Ada\n"Li, Bo"',
    { 2: "Byron, Ada", 3: "Li, Bo" },
  ],
  ["a nickname keeps its quotes", 'Name\n"Ace" Li\nBo "B" Li', { 2: '"Ace" Li', 3: 'Bo "B" Li' }],
  [
    "an exported cell loses its guard",
    "Name\n'=1+1\n'@bo\n't Hooft",
    { 2: "=1+1", 3: "@bo", 4: "'t Hooft" },
  ],
  [
    "a separator at each line's end is no part of a name",
    "Name,\nAda,\nBo,\n",
    { 2: "Ada", 3: "Bo" },
  ],
  ["a code fence is no player", "```csv\nName\nAda\n```\n", { 3: "Ada" }],
  ["Sum can be a last name", "Surname,Forename\nSum,Ada", { 2: "Ada Sum" }],
  ["any number of empty rows can follow", `Name,Id\nAda,1${"\n,".repeat(50_000)}`, { 2: "Ada" }],
  ["a repeated header is no player", "Name,Id\nAda,1\nName,Id\nBo,2", { 2: "Ada", 4: "Bo" }],
])("%s", (_rule, file, names) => {
  expect(read(file)).toMatchObject(
    Object.entries(names).map(([row, name]) => ({ row: Number(row), name })),
  );
});

test("a player with no id has no reference", () => {
  expect(read("Name,Id\nAda,\n")).toEqual([{ row: 2, name: "Ada", reference: null }]);
});

test.each([
  ["a name used twice", "Name\nAda\nBo\nADA", /^Row 4: "ADA" is also in row 2/],
  ["a missing name", "Name,Id\nAda,1\n,2", /^Row 3: A name can't be empty/],
  ["a long name", `Name\n${"a".repeat(41)}`, /^Row 2: A name has at most 40/],
  ["a long id", `Name,Id\nAda,${"1".repeat(201)}`, /^Row 2: .* at most 200/],
  ["a rounded id", "Name,Id\nAda,1.23457E+11", /^Row 2: .* was rounded/],
  ["a failed formula", "Name,Id\n#REF!,1", /^Row 2: .* error of a formula/],
  ["a totals row", `${CLEAN}Total,2`, /^Row 4: "Total 2" looks like a total/],
  ["a count", `${CLEAN}2 students`, /^Row 4: .* looks like a total/],
  ["a note under the table", `${CLEAN}\nAsk Ms Li\nRoom 4`, /^Row 5: .* like a note/],
  ["a note under a list", "Ada\nBo\n\nAsk Ms Li", /^Row 4: .* like a note/],
  ["a title above a plain list", "Class 4\n\nAda\nBo", /^Row 1: .* may be a title/],
  ["columns with no header", "Ada,Byron\nBo,Li", /^Row 1: .* which cell is the name/],
  ["an unquoted comma", "Name,Id\nByron, Ada,1", /^Row 2: .* more cells than the header/],
  ["an open quote", 'Name,Id\nAda,1\n"Bo,2\nCy,3', /^Row 3: .* never closed/],
  ["a workbook", "PK\x03\x04\x14\0\0\0", /\.xlsx.*Save it as CSV/],
  ["a picture", "\x89PNG\r\n\x1a\n\0\0\0\0", /not text/],
  ["an empty file", "", /no players/],
  ["a header alone", "Name,Id\n", /no players/],
  ["a long file", "a\n".repeat(10_001), /more than 10,000 lines/],
  ["a long line", `Name\n${"a,".repeat(10_001)}`, /^Line 2 has more than 20,000/],
  ["a large file", "a".repeat(MAX_ROSTER_BYTES + 1), /at most 1 MB/],
])("%s is refused with its cause", (_fault, file, message) => {
  expect(read(file)).toMatch(message);
});

test("a roster holds 2,000 players and no more", () => {
  const list = (length: number) => Array.from({ length }, (_, index) => `P${index}`).join("\n");
  expect(read(list(2000))).toHaveLength(2000);
  expect(read(list(2001))).toBe("Row 2001: A roster has at most 2,000 players.");
});
