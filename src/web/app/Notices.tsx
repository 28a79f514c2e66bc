export { showTrouble } from "../parts/Notices.tsx";
