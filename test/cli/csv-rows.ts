import fs from "node:fs";
import { parse } from "csv-parse/sync";

export const csvRows = (file) => parse(fs.readFileSync(file), { columns: true, bom: true });
