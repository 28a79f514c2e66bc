import { useSpeaker } from "../../app/language.tsx";
import { useKept } from "../shared/kept.ts";
import { playable, type Picked } from "./picked.ts";
import { shelf } from "./shelf.ts";

export function useSaved(): Picked[] {
  return playable(useSpeaker(), useKept(shelf));
}
