export { decide } from "./rulebook.ts";
