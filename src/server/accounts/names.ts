import { quote } from "@/engine";
import { Refusal } from "../refusal";

export const LONGEST_NAME = 40;

/** A request may hold megabytes, which are not worth tidying and counting. */
const LONGEST_TO_TIDY = 1000;

/** Control and invisible characters, with which one name could pass for another. */
const HIDDEN = /[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/u;

/** Joiners and variation selectors, which Persian, Indic scripts and emoji are spelled with. */
const SPELLING_MARKS = /(?<=[\p{L}\p{M}\p{S}])(?<!\p{ASCII})(?:\u200c|\u200d|\ufe0f)/gu;

/** A name as it is stored. Any script and any punctuation will do, since names are only text. */
export function cleanName(text: string): string {
  if (text.length > LONGEST_TO_TIDY) {
    throw new Refusal("invalid", `A name has at most ${LONGEST_NAME} characters.`);
  }
  const name = text.normalize("NFC").replace(/\s+/g, " ").trim();
  const length = [...name].length;
  if (length === 0) throw new Refusal("invalid", "A name can't be empty.");
  if (length > LONGEST_NAME) {
    throw new Refusal("invalid", `A name has at most ${LONGEST_NAME} characters, not ${length}.`);
  }
  if (HIDDEN.test(name.replace(SPELLING_MARKS, ""))) {
    throw new Refusal("invalid", `The name ${quote(name)} has an invisible character in it.`);
  }
  return name;
}

/** Names that differ only in case, spacing, joiners or Unicode form are the same name. */
export function nameKey(name: string): string {
  return name
    .replace(SPELLING_MARKS, "")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}
