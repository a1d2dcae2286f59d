import { LIGHT, testLanguages } from "./suite";

testLanguages(LIGHT);
