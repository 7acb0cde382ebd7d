package org.fovea.replay.internal;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeSources;
import org.fovea.api.knowledge.Position;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Snippet;
import org.jspecify.annotations.Nullable;

/** Knowledge that loads on a thread of its own, so that a template can be parsed meanwhile. Its first use waits. */
final class LoadingKnowledge implements Knowledge {
    private final CompletableFuture<Knowledge> loading;
    private final AtomicLong waitedNanos = new AtomicLong();

    LoadingKnowledge(Supplier<Knowledge> loader) {
        loading = CompletableFuture.supplyAsync(loader, work -> new Thread(work, "fovea-knowledge").start());
    }

    /** Throws what the loader threw. */
    Knowledge loaded() {
        if (!loading.isDone()) {
            long start = System.nanoTime();
            loading.handle((knowledge, failure) -> true).join();
            waitedNanos.addAndGet(System.nanoTime() - start);
        }
        try {
            return loading.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** How long the loading has held others up. */
    Duration waited() {
        return Duration.ofNanos(waitedNanos.get());
    }

    @Override
    public Knowledge withPrefixes(Snippet declarations) {
        return loaded().withPrefixes(declarations);
    }

    @Override
    public List<Diagnostic> check(Snippet query) {
        return loaded().check(query);
    }

    @Override
    public List<Object> select(String query, Map<String, ?> bindings, Function<String, @Nullable Object> placeholders) {
        return loaded().select(query, bindings, placeholders);
    }

    @Override
    public Table table(String query, int limit) {
        return loaded().table(query, limit);
    }

    @Override
    public StreamCatalog streams() {
        return loaded().streams();
    }

    @Override
    public @Nullable Position position(String node) {
        return loaded().position(node);
    }

    @Override
    public KnowledgeSources sources() {
        return loaded().sources();
    }

    @Override
    public boolean isKnown() {
        return true;
    }

    @Override
    public @Nullable String iri(String node) {
        return loaded().iri(node);
    }

    @Override
    public String node(String iri) {
        return loaded().node(iri);
    }
}
