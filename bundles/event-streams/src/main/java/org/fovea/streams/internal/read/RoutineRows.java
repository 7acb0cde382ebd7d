package org.fovea.streams.internal.read;

import java.util.Arrays;
import org.fovea.streams.internal.cell.Numbers;
import org.fovea.streams.internal.cell.Timestamps;
import org.fovea.streams.internal.store.EventSorter;
import org.fovea.streams.internal.text.Header;
import org.fovea.streams.internal.text.Limits;
import org.fovea.streams.internal.text.Shortcut;

/**
 * Reads, in one pass and without splitting them, the rows that hold nothing new: a plain time, the name that came next
 * the last time round, and plain numbers. Any other row is left to {@link RowReader}, which alone finds faults and
 * learns about the file.
 */
final class RoutineRows implements Shortcut {
    private enum Role {
        IGNORED,
        TIME,
        NAME,
        VALUE
    }

    private final Role[] roles;
    private final char separator;
    private final Targets targets;
    private final Timestamps times;
    private final Numbers numbers;
    private final EventSorter events;
    private final int[] streams;
    private final double[] values;

    private RoutineRows(
            Role[] roles, char separator, Layout layout, Timestamps times, Numbers numbers, EventSorter events) {
        this.roles = roles;
        this.separator = separator;
        this.targets = layout.targets();
        this.times = times;
        this.numbers = numbers;
        this.events = events;
        this.streams = new int[layout.values().length];
        this.values = new double[layout.values().length];
    }

    /** A table whose time is in two columns, or whose columns are taken twice or out of order, has no routine. */
    static Shortcut of(
            Layout layout, int width, char separator, Timestamps times, Numbers numbers, EventSorter events) {
        Role[] roles = new Role[width];
        Arrays.fill(roles, Role.IGNORED);
        boolean simple = layout.date() == Header.ABSENT
                && assign(roles, Role.TIME, layout.time())
                && assign(roles, Role.NAME, layout.targets().nameCells())
                && assign(roles, Role.VALUE, layout.values());
        return simple ? new RoutineRows(roles, separator, layout, times, numbers, events) : Shortcut.NONE;
    }

    private static boolean assign(Role[] roles, Role role, int... cells) {
        int last = -1;
        for (int cell : cells) {
            if (cell <= last || cell >= roles.length || roles[cell] != Role.IGNORED) {
                return false;
            }
            roles[cell] = role;
            last = cell;
        }
        return true;
    }

    @Override
    public int take(char[] text, int start) {
        int target = targets.expect();
        int count = 0;
        int at = start - 1;
        for (int cell = 0; cell < roles.length; cell++) {
            if (cell > 0 && text[at] != separator) {
                return DECLINED;
            }
            int from = at + 1;
            Role role = roles[cell];
            if (role == Role.VALUE) {
                at = numbers.readRoutine(text, from, separator, values, count);
                if (at > from) {
                    if (!targets.takesNumbers(target)) {
                        return DECLINED;
                    }
                    streams[count++] = targets.stream(target);
                }
                target++;
            } else if (role == Role.NAME) {
                at = targets.matchExpected(text, from);
            } else {
                at = role == Role.TIME ? times.readRoutine(text, from, separator) : skip(text, from);
            }
            if (at == DECLINED) {
                return DECLINED;
            }
        }
        if (text[at] != '\n' && text[at] != '\r') {
            return DECLINED;
        }
        targets.confirm();
        events.addNumbers(times.last(), streams, values, count);
        return at;
    }

    private int skip(char[] text, int from) {
        int at = from;
        while (text[at] != '"' && !Shortcut.endsCell(text[at], separator)) {
            at++;
        }
        return at - from > Limits.PLAIN_CELL_CHARACTERS ? DECLINED : at;
    }
}
