export { TopBar } from "../parts/TopBar.tsx";
