import { useMemo } from "preact/hooks";
import { IconButton } from "../../../views/Icon";
import { capitalised } from "../../parts/Failure";
import { Select, Tick } from "../../parts/fields";
import type { Pause, RuleDraft } from "../payloads";
import { WEEKDAYS } from "../schedule";

/** When a rule rests: on weekdays, and between two times. */
export function ScheduleEditor({ draft, onChange }: { draft: RuleDraft; onChange(draft: RuleDraft): void }) {
  const { zone, state } = draft;
  const zones = useMemo(() => [...new Set(["UTC", zone, ...Intl.supportedValuesOf("timeZone")])], [zone]);
  const weekdays = draft.schedule.flatMap((pause) => pause.weekdays ?? []);
  const intervals = draft.schedule.filter((pause) => !pause.weekdays);
  const change = (days: string[], periods: Pause[]) => {
    const schedule = [...(days.length > 0 ? [{ weekdays: days }] : []), ...periods];
    onChange({ ...draft, schedule, state: state === "paused" ? state : schedule.length > 0 ? "scheduled" : "active" });
  };
  const end = (index: number, which: "from" | "to", label: string) => (
    <label class="row">
      {label}
      <input
        class="field"
        type="datetime-local"
        required
        min={which === "to" ? intervals[index]?.from?.slice(0, 16) : undefined}
        value={intervals[index]?.[which]?.slice(0, 16) ?? ""}
        onInput={({ currentTarget: { value } }) =>
          change(weekdays, intervals.with(index, { ...intervals[index], [which]: value }))
        }
      />
    </label>
  );
  return (
    <>
      <fieldset>
        <legend>Pause every</legend>
        <div class="ticks">
          {WEEKDAYS.map((day) => (
            <Tick
              checked={weekdays.includes(day)}
              onChange={(on) =>
                change(
                  WEEKDAYS.filter((each) => (each === day ? on : weekdays.includes(each))),
                  intervals,
                )
              }
            >
              {capitalised(day)}
            </Tick>
          ))}
        </div>
      </fieldset>
      {intervals.map((_, index) => (
        <div class="toolbar">
          {end(index, "from", "Pause from")}
          {end(index, "to", "to")}
          <IconButton
            icon="close"
            kind="quiet"
            label={`Remove pause ${index + 1}`}
            onClick={() => change(weekdays, intervals.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div class="toolbar">
        <button type="button" class="button" onClick={() => change(weekdays, [...intervals, {}])}>
          Add a one-off pause
        </button>
        {draft.schedule.length > 0 && (
          <span class="row">
            <span class="muted" aria-hidden="true">
              Time zone
            </span>
            <Select
              bare
              label="Time zone"
              value={zone}
              options={zones.map((each) => [each, each.replaceAll("_", " ")])}
              onChange={(chosen) => onChange({ ...draft, zone: chosen })}
            />
          </span>
        )}
      </div>
    </>
  );
}
