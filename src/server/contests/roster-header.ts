import { filledCells, type SheetRow } from "./sheet";

/** Where a roster keeps what we read, as indexes into a row's cells. */
export type Header = SheetRow & {
  nameColumns: number[];
  referenceColumns: number[];
  emailColumn?: number;
  teamColumn?: number;
};

/** How far down a title and its notes may push the header. */
const MOST_ROWS_ABOVE = 30;

/** Headings in English, French, Spanish, German and Portuguese, as `headingKey` writes them. */
const PERSON =
  "(student|pupil|player|participant|learner|candidate|member|eleve|etudiante?|joueur|alumn[oa]" +
  "|estudiante|jugador|participante|schuler(in)?|schueler(in)?|spieler(in)?|teilnehmer(in)?" +
  "|alun[oa]|estudante|jogador)(s|es)?";
const TEAM = "(team|equipe|equipo|equipa|mannschaft)s?";
const GROUP = "(group|groupe|grupo|gruppe)s?";
const NAME = "(name|nom|nombre|nome)s?";
const NUMBER = "(id|number|no|nr|num|n|numero|nummer|code|codigo)";
const OF = "(de|du|del|dela|d|do|da|des|of)?";

function heading(...patterns: string[]): RegExp {
  return new RegExp(`^(${patterns.join("|")})$`);
}

function ofPerson(word: string, person = PERSON): string {
  return `${person}(${word})|(${word})${OF}${person}`;
}

const FIRST = "(first|given|fore)names?|first|prenoms?|vornamen?|primeironome|nomeproprio";
const LAST =
  "(last|family|sur)names?|last|nomdefamille|nachname|familienname|apellidos?|apelidos?|sobrenome";
const HEADINGS = {
  full: heading(
    "(full|display)name|nomcomplet|(nombre|nome)completo|vollstandigername",
    "nom(et)?prenom|prenom(et)?nom|nombrey?apellidos?|apellidosy?nombre|vorundnachname",
    ofPerson("fullname"),
  ),
  first: heading(FIRST, ofPerson(FIRST)),
  last: heading(LAST, ofPerson(LAST)),
  name: heading(NAME, ofPerson(NAME)),
  person: heading(PERSON),
  alias: heading(
    "user(name)?|nick(name)?|login|handle|pseudo|benutzername|usuario|utilizador",
    `${NAME}${OF}(utilisateur|usuario|utilizador)`,
  ),
  team: heading(TEAM, ofPerson(NAME, TEAM)),
  teamNumber: heading(ofPerson(NUMBER, TEAM)),
  group: heading(GROUP, ofPerson(`${NAME}|${NUMBER}`, GROUP)),
  id: heading(
    "id(number)?|(sis)?userid|ref(erence)?|identifiant|matricule|matricula|matrikel(nummer|nr)",
    `${NUMBER}${OF}(matricula|identification)|roll${NUMBER}`,
    ofPerson(NUMBER),
  ),
  email: heading(
    `(${PERSON}|adresse(de)?|direccionde|enderecode)?` +
      "(e?mail|courriel|correo(electronico)?|correio(eletronico)?)(address|adresse)?",
  ),
};

type Kind = keyof typeof HEADINGS;

/** The row that most looks like a header, since a title such as "Students" can look like one too. */
export function findHeader(rows: SheetRow[]): Header | undefined {
  const headers = rows
    .slice(0, MOST_ROWS_ABOVE)
    .map(asHeader)
    .filter((header) => header.nameColumns.length > 0);
  return headers.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** Whether a row is a header that tells of references, though it may have no name column. */
export function isReferenceHeader(row: SheetRow): boolean {
  return asHeader(row).referenceColumns.length > 0;
}

/** Higher for more known headings; then for a row of several cells; then for a plain "Name". */
export function likeness(header: Header): number {
  const keys = filledCells(header).map(headingKey);
  const known = keys.filter((key) => Object.values(HEADINGS).some((kind) => kind.test(key)));
  const saysName = keys.some((key) => HEADINGS.name.test(key) || HEADINGS.full.test(key));
  return 4 * known.length + 2 * Number(keys.length > 1) + Number(saysName);
}

function asHeader(row: SheetRow): Header {
  const keys = row.cells.map(headingKey);
  const columns = (...kinds: Kind[]): number[] =>
    kinds.map((kind) => keys.findIndex((key) => HEADINGS[kind].test(key))).filter((at) => at >= 0);
  // Beside "Vorname", "Name" is the last name; beside "Apellidos", "Nombre" is the first.
  const pairs = [columns("first", "last"), columns("first", "name"), columns("name", "last")];
  const pair = columns("full").length > 0 ? undefined : pairs.find(({ length }) => length === 2);
  const single = columns("full", "name", "person", "alias", "first", "last", "team").slice(0, 1);
  const nameColumns = pair ?? single;
  return {
    ...row,
    nameColumns,
    referenceColumns: columns("id", "email"),
    emailColumn: columns("email")[0],
    teamColumn: columns("team", "teamNumber", "group").find((at) => !nameColumns.includes(at)),
  };
}

/** Without case, accents, punctuation, spaces or a remark in brackets. */
function headingKey(cell: string): string {
  return cell
    .replace(/\([^()]*\)/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
