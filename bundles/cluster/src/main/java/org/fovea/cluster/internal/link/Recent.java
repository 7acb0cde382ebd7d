package org.fovea.cluster.internal.link;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the values that were used last. Any thread. */
public final class Recent<K, V> {
    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
    private final int most;

    public Recent(int most) {
        this.most = most;
    }

    public synchronized @Nullable V get(K key) {
        return values.get(key);
    }

    /** True if another had to go. */
    public synchronized boolean put(K key, V value) {
        values.put(key, value);
        return values.size() > most && values.remove(values.keySet().iterator().next()) != null;
    }

    /** Makes a missing value outside the lock. */
    public V get(K key, Supplier<V> maker) {
        V value = get(key);
        if (value == null) {
            value = maker.get();
            put(key, value);
        }
        return value;
    }

    public synchronized void clear() {
        values.clear();
    }
}
