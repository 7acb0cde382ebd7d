package org.fovea.knowledge.internal.remote;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.jena.graph.Triple;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.source.Document;
import org.fovea.knowledge.internal.remote.Failure.Kind;

/**
 * Copies a dataset as it was at one moment. Pages are separate requests, between which the data may change, so they
 * count only once two passes in a row agree. Where that fails, one request fetches everything.
 */
final class RemoteDataset implements KnowledgeClient.Dataset {
    private static final int MOST_PASSES = 3;
    private static final long FIRST_PAUSE_MILLIS = 500;
    private static final int MOST_DOUBLINGS = 5;

    private record Copy(List<Triple> triples, Map<String, String> prefixes, Document document) {}

    private final Settings settings;
    private final Transport transport;
    /** Spares unchanged data the second pass and the writing. */
    private SoftReference<Copy> last = new SoftReference<>(null);

    RemoteDataset(Settings settings) {
        this.settings = settings;
        this.transport = new Transport(settings.credentials(), settings.timeout());
    }

    @Override
    public String name() {
        return settings.name();
    }

    @Override
    public Document fetch() {
        for (int attempt = 1; ; attempt++) {
            try {
                pauseBefore(attempt);
                return copy();
            } catch (Failure e) {
                if (!e.is(Kind.AWAY) || attempt > settings.retries()) {
                    throw e.report(name(), e.is(Kind.AWAY) ? attempt : 1);
                }
            }
        }
    }

    private Document copy() {
        Endpoint endpoint = Endpoint.find(settings.url(), transport);
        Copy known = last.get();
        Pages pages = settle(endpoint, known == null ? List.of() : known.triples());
        pages.requireTriples();
        Map<String, String> prefixes = endpoint.prefixes();
        if (known != null
                && known.triples().equals(pages.triples())
                && known.prefixes().equals(prefixes)) {
            return known.document();
        }
        Document document = new Document("dataset.ttl", new CanonicalTurtle(prefixes).write(pages.triples()));
        last = new SoftReference<>(new Copy(pages.triples(), prefixes, document));
        return document;
    }

    private Pages settle(Endpoint endpoint, List<Triple> known) {
        List<Triple> earlier = known;
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            Pages pages = Pages.read(endpoint, settings, settings.pageSize());
            if (pages.isComplete() && (pages.isOneAnswer() || pages.triples().equals(earlier))) {
                return pages;
            }
            if (!pages.canBeJoined()) {
                break;
            }
            earlier = pages.triples();
        }
        Pages whole = Pages.read(endpoint, settings, settings.maxTriples());
        if (!whole.isComplete() || !whole.isOneAnswer()) {
            throw Failure.cutShort();
        }
        return whole;
    }

    /** Only time is waited for, since a server that is away gives no sign when it is back. */
    private static void pauseBefore(int attempt) {
        try {
            TimeUnit.MILLISECONDS.sleep(attempt == 1 ? 0 : FIRST_PAUSE_MILLIS << Math.min(attempt - 2, MOST_DOUBLINGS));
        } catch (InterruptedException e) {
            throw Failure.interrupted();
        }
    }
}
