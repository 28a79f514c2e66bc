export { evolve } from "./rulebook.ts";
