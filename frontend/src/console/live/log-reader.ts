import type { Scene } from "../../model/scene";
import type { Output } from "../server/payloads";
import { get } from "../server/request";

const PAGE = 2000;
const MOST_LINES = 50_000;
const BEYOND_ALL = Number.MAX_SAFE_INTEGER;

/** Reads the server's logs into a scene. It goes by the entries' numbers, so no outage loses or repeats a line. */
export class LogReader {
  /** The event times up to which the logs had been read, and the entry reached by then. */
  private marks: { time: number; after: number }[] = [];
  private after: number;

  private constructor(
    private readonly scene: Scene,
    private begin: number,
    /** Whether lines of the span were left out, since there were too many. */
    public thinned: boolean,
  ) {
    this.after = begin;
  }

  /** Begins at the first line that reaches a time. Later lines of earlier times may end a situation, so they count. */
  static async open(scene: Scene, from: number, following: boolean): Promise<LogReader> {
    const last = (await get<Output>("api/output", { after: BEYOND_ALL })).after;
    const least = following ? Math.max(0, last - MOST_LINES) : 0;
    const first = (await get<Output>("api/output", { from, after: least, limit: 1 })).entries[0];
    const begin = first ? first.number - 1 : last;
    return new LogReader(scene, begin, least > 0 && begin === least);
  }

  /** The number of the entry before the first that the scene holds. */
  get start(): number {
    return this.begin;
  }

  /** Reads what is new, or only as far as the lines end before a time. */
  async read(now: number, to?: number): Promise<void> {
    let page: Output;
    do {
      page = await get<Output>("api/output", { after: this.after, to, limit: PAGE });
      const { entries } = page;
      this.scene.addRegistrations(entries.flatMap((entry) => (entry.log === "registrations" ? [entry.line] : [])));
      this.scene.addResults(entries.flatMap((entry) => (entry.log === "results" ? [entry.line] : [])));
      this.scene.addIndications(entries.flatMap((entry) => (entry.log === "indications" ? [entry.line] : [])));
      this.after = page.after;
    } while (page.more && (to === undefined || this.after - this.begin < MOST_LINES));
    this.thinned ||= page.more;
    if (this.marks.at(-1)?.time !== now) {
      this.marks.push({ time: now, after: this.after });
    }
  }

  /** Lets go of the lines before a time, and of more if there are too many. Returns the time that it came to. */
  forgetBefore(wanted: number): number {
    const crowded = this.marks.findLast((mark) => this.after - mark.after > MOST_LINES);
    const time = Math.max(wanted, crowded?.time ?? wanted);
    this.thinned ||= time > wanted;
    // A frame is registered before it begins, so some lines before the time still matter.
    const oldest = Math.min(time, ...this.scene.situations.slice(0, 1000).map((situation) => situation.start));
    this.begin = this.marks.findLast((mark) => mark.time < oldest)?.after ?? this.begin;
    this.marks = this.marks.filter((mark) => mark.time >= oldest);
    return time;
  }
}
