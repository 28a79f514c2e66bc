import { expect, test } from "vitest";
import { dateOf, tonightsDate } from "./night-dates.ts";

test("a club night lasts until six the next morning on the club's clocks", () => {
  const dates = ["04:59", "05:00"].map((time) => tonightsDate(Date.parse(`2027-03-06T${time}Z`), "Europe/Madrid"));
  expect(dates).toEqual(["2027-03-05", "2027-03-06"]);
});

test("a club night with no date is for the day on which it was posted", () => {
  const night = { postedAt: "2027-03-06T00:30:00.000Z" };
  expect([dateOf(night, "America/New_York"), dateOf({ ...night, date: "2027-03-12" })]).toEqual([
    "2027-03-05",
    "2027-03-12",
  ]);
});
