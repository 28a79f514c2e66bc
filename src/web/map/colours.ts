export { inkOn, coloursOf, PALETTE, type ColourId, type Colours } from "../../club/colours.ts";
