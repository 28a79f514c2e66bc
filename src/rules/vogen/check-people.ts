export { groundOf } from "./people.ts";
