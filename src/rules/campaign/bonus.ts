export { MOST_BONUS } from "./overrules.ts";
