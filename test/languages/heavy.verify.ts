import { HEAVY, testLanguages } from "./suite";

testLanguages(HEAVY);
