export { endsCampaign } from "./preview.ts";
