package org.fovea.live.internal.store;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;

/** Translates between a catalog's numbers, which change with the knowledge, and the store's, which never do. */
public final class StreamNumbers {
    private final int[] stored;
    private final int[] inCatalog;

    private StreamNumbers(int[] stored, int known) {
        this.stored = stored;
        this.inCatalog = new int[known];
        Arrays.fill(inCatalog, StreamCatalog.NONE);
        for (int stream = 0; stream < stored.length; stream++) {
            inCatalog[stored[stream]] = stream;
        }
    }

    /** A stream under its node's IRI. */
    record Name(String node, String measurement) {}

    /** Gives a number to each stream that has none yet. */
    public static StreamNumbers of(Sql sql, Knowledge knowledge) {
        Map<Name, Integer> numbers = new HashMap<>();
        names(sql).forEach(name -> numbers.put(name, numbers.size()));
        StreamCatalog catalog = knowledge.streams();
        int[] stored = new int[catalog.size()];
        for (int stream = 0; stream < stored.length; stream++) {
            Name name =
                    new Name(Objects.requireNonNull(knowledge.iri(catalog.node(stream))), catalog.measurement(stream));
            Integer number = numbers.get(name);
            if (number == null) {
                number = numbers.size();
                numbers.put(name, number);
                sql.update("INSERT INTO streams VALUES (?, ?, ?)", number, name.node(), name.measurement());
            }
            stored[stream] = number;
        }
        return new StreamNumbers(stored, numbers.size());
    }

    /** By the store's numbers. */
    static List<Name> names(Sql sql) {
        return sql.list(
                "SELECT node, measurement FROM streams ORDER BY number",
                row -> new Name(row.getString(1), row.getString(2)));
    }

    /** An event without a stream keeps {@link StreamCatalog#NONE}. */
    public int stored(int stream) {
        return stream == StreamCatalog.NONE ? stream : stored[stream];
    }

    /** {@link StreamCatalog#NONE} for a stream that the knowledge does not declare. */
    public int inCatalog(int number) {
        return number != StreamCatalog.NONE && number < inCatalog.length ? inCatalog[number] : StreamCatalog.NONE;
    }
}
