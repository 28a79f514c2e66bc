export type { Ground } from "./people.ts";
