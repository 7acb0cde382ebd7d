package org.fovea.knowledge.internal.query;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Remembers a pure function's recent results in two generations: when the young one is full, the old one goes. A hit
 * takes no lock, and no thread works in the background. Any thread.
 */
final class BoundedCache<K, V> {
    private final long generationWeight;
    private final ToIntFunction<V> weigher;
    private volatile Map<K, V> young = new ConcurrentHashMap<>();
    private volatile Map<K, V> old = Map.of();
    private long weight;

    BoundedCache(long generationWeight, ToIntFunction<V> weigher) {
        this.generationWeight = generationWeight;
        this.weigher = weigher;
    }

    V get(K key, Function<K, V> function) {
        V value = young.get(key);
        if (value == null) {
            V earlier = old.get(key);
            value = earlier != null ? earlier : function.apply(key);
            keep(key, value);
        }
        return value;
    }

    private synchronized void keep(K key, V value) {
        if (weight >= generationWeight) {
            old = young;
            young = new ConcurrentHashMap<>();
            weight = 0;
        }
        young.put(key, value);
        weight += weigher.applyAsInt(value);
    }
}
