package org.fovea.drools.internal.compile;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.fovea.api.source.Snippet;

/** Generates the types that a prefix declares once, so that one rule can read what another publishes. */
final class PrefixTypes {
    /** The compiled rules keep their loader alive; this map must not, or it would pin the libraries' bundles. */
    private final Map<Snippet, WeakReference<ClassLoader>> loaders = new WeakHashMap<>();

    /** The loader made for this prefix before, or else a new one. */
    synchronized ClassLoader loaderFor(Snippet prefix, Supplier<ClassLoader> generate) {
        WeakReference<ClassLoader> known = loaders.get(prefix);
        ClassLoader loader = known == null ? null : known.get();
        if (loader == null) {
            loader = generate.get();
            loaders.put(prefix, new WeakReference<>(loader));
        }
        return loader;
    }
}
