export { SQUARE_CHECKS } from "./candidates.ts";
