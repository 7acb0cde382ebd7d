import { formatMoment } from "../../model/format";
import { capitalised } from "../parts/Failure";
import type { Pause, State } from "./payloads";

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
export const STATES: Record<State, string> = { active: "Active", paused: "Paused", scheduled: "Scheduled" };

const LIST = new Intl.ListFormat("en-GB");

export function describePause({ weekdays, from = "", to = "" }: Pause): string {
  const days = WEEKDAYS.filter((day) => weekdays?.includes(day)).map((day) => `${capitalised(day)}s`);
  return weekdays ? `Pauses on ${LIST.format(days)}` : `Pauses from ${localTime(from)} to ${localTime(to)}`;
}

/** It is in the rule's zone already, so it is read and written as if it were UTC. */
function localTime(text: string): string {
  const time = Date.parse(`${text}Z`);
  return Number.isNaN(time) ? text : formatMoment(time / 1000).replace(/:00$/, "");
}
