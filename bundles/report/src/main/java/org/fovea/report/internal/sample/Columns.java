package org.fovea.report.internal.sample;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.StreamCatalog;
import org.jspecify.annotations.Nullable;

/** Numbers all streams of a run, though each version of the knowledge has a catalog of its own. */
public final class Columns {
    record Stream(String node, String measurement) {}

    private final List<Stream> streams = new ArrayList<>();
    private @Nullable StreamCatalog catalog;
    private int[] ofStream = new int[0];

    /** Makes this the catalog whose numbers are translated. */
    public void use(StreamCatalog next) {
        if (next.equals(catalog)) {
            return;
        }
        Map<Stream, Integer> known = new HashMap<>();
        for (int column = 0; column < streams.size(); column++) {
            known.put(streams.get(column), column);
        }
        catalog = next;
        ofStream = new int[next.size()];
        for (int number = 0; number < ofStream.length; number++) {
            Stream stream = new Stream(next.node(number), next.measurement(number));
            ofStream[number] = known.isEmpty() ? streams.size() : known.getOrDefault(stream, streams.size());
            if (ofStream[number] == streams.size()) {
                streams.add(stream);
            }
        }
    }

    /** -1 for a stream that the catalog lacks. */
    int of(int stream) {
        return stream < ofStream.length ? ofStream[stream] : -1;
    }

    int size() {
        return streams.size();
    }

    Stream stream(int column) {
        return streams.get(column);
    }
}
