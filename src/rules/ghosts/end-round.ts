export { handovers } from "./round-end.ts";
export { winnersAtRoundEnd } from "./previews.ts";
