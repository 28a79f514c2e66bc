import { LIMITS } from "../engine/limits.ts";

/** The manual lists them, and a test holds the two together. */
export const MAP_LIMITS = {
  /** A whole record may be given for its map. */
  fileBytes: LIMITS.recordBytes,
  /** A long campaign's export has far more lists and objects than any map. */
  jsonParts: 2_000_000,
  /** Filled or not, in all the tile layers that are read. */
  cells: 1_000_000,
  /** From the first filled cell to the last, across or down. */
  span: 1000,
  /** A Tiled file's layers, chunks and objects together. */
  parts: 20_000,
  tilesets: 200,
  backdropKilobytes: 600,
} as const;
