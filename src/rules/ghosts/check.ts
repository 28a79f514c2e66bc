export { checkSettled } from "./meeting.ts";
export { whoCedes } from "./counter-attack.ts";
