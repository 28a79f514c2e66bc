export { controlWorking } from "./control.ts";
