import type { PlayerId, Seat } from "../engine/seat.ts";

/** One for every seat. The first six follow Okabe and Ito's set for colour-blind readers, and also differ in lightness. */
export const PALETTE = [
  { id: "red", hex: "#d1341f" },
  { id: "blue", hex: "#1763c6" },
  { id: "yellow", hex: "#f2c811" },
  { id: "green", hex: "#009e73" },
  { id: "pink", hex: "#e58fc3" },
  { id: "sky", hex: "#5cc8f2" },
  { id: "orange", hex: "#f2851b" },
  { id: "purple", hex: "#8343c4" },
  { id: "lime", hex: "#93c926" },
  { id: "brown", hex: "#8a5a32" },
  { id: "grey", hex: "#76828f" },
  { id: "magenta", hex: "#c21a7c" },
  { id: "navy", hex: "#22357f" },
  { id: "mint", hex: "#8fe6b8" },
  { id: "maroon", hex: "#7d1a2b" },
  { id: "lavender", hex: "#b7a3f0" },
  { id: "olive", hex: "#7c7c17" },
  { id: "coral", hex: "#fa7d6b" },
  { id: "teal", hex: "#0b6e78" },
  { id: "peach", hex: "#fcc49a" },
  { id: "forest", hex: "#1d6124" },
  { id: "fuchsia", hex: "#ee4be0" },
  { id: "turquoise", hex: "#17c9c0" },
  { id: "plum", hex: "#5c2163" },
  { id: "ochre", hex: "#bd8e13" },
  { id: "indigo", hex: "#5b55f0" },
  { id: "lemon", hex: "#eef06e" },
  { id: "charcoal", hex: "#3d4147" },
  { id: "emerald", hex: "#2fc440" },
  { id: "mauve", hex: "#a56b85" },
  { id: "silver", hex: "#c0c7d0" },
  { id: "sage", hex: "#8fa87d" },
] as const;

export type ColourId = (typeof PALETTE)[number]["id"];

/** How a player shows on a map. */
export interface Colours {
  /** Always #rrggbb. */
  readonly colour: string;
  readonly mark: number;
}

const HEX = /^#[0-9a-f]{6}$/;
/** The luminance at which black and white contrast equally. */
const MID_LUMINANCE = 0.2;

/** Undefined for what is neither a colour of the palette nor #rrggbb. */
function hexOf(colour = ""): string | undefined {
  const asked = colour.toLowerCase();
  return HEX.test(asked) ? asked : PALETTE.find(({ id }) => id === asked)?.hex;
}

const usualAt = (seatIndex: number) => PALETTE[seatIndex % PALETTE.length] ?? PALETTE[0];

/** For a seat whose colour is known to be its own. */
export function coloursOf(seat: Seat, seatIndex: number): Colours {
  return { colour: hexOf(seat.colour) ?? usualAt(seatIndex).hex, mark: seatIndex };
}

/** The colours of the palette that none of these has. */
export function freeColours(seats: readonly Pick<Seat, "colour">[]): ColourId[] {
  const taken = new Set(seats.map(({ colour }) => hexOf(colour)));
  return PALETTE.filter(({ hex }) => !taken.has(hex)).map(({ id }) => id);
}

/** A colour goes to the first who asked for it. The rest have their seat's usual one if it is free, or else another. */
export function withOwnColours<Each extends Pick<Seat, "colour">>(
  seats: readonly Each[],
): (Each & { readonly colour: string })[] {
  const asked = seats.map(({ colour }) => hexOf(colour));
  const free = new Set(freeColours(seats));
  return seats.map((seat, index) => {
    const hex = asked[index];
    if (hex && asked.indexOf(hex) === index)
      return { ...seat, colour: PALETTE.find((each) => each.hex === hex)?.id ?? hex };
    const { id: usual } = usualAt(index);
    const [colour = usual] = free.has(usual) ? [usual] : free;
    free.delete(colour);
    return { ...seat, colour };
  });
}

/** A map asks once for each of its territories. */
const dealt = new WeakMap<readonly Seat[], Seat[]>();

/** How one of a game's players shows, in a colour that no other has. */
export function liveryAmong(seats: readonly Seat[], player: PlayerId): Colours {
  const coloured = dealt.get(seats) ?? withOwnColours(seats);
  dealt.set(seats, coloured);
  const index = seats.findIndex(({ id }) => id === player);
  return coloursOf(coloured[index] ?? { id: player }, Math.max(index, 0));
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const channel = (start: number) => (parseInt(colour.slice(start, start + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) > MID_LUMINANCE ? "#14110c" : "#ffffff";
}
