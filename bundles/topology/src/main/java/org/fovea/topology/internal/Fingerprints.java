package org.fovea.topology.internal;

import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import org.fovea.api.engine.StreamRef;
import org.jspecify.annotations.Nullable;

/** 64-bit hashes of plain values that are the same in every process. Stored state depends on them: never change one. */
final class Fingerprints {
    /** Each of a million instances may have an area of a million nodes. Order tells apart those that this does not. */
    private static final int MOST_MEMBERS = 32;

    private final IdentityHashMap<Object, Long> collections = new IdentityHashMap<>();

    static long combine(long first, long second) {
        long bits = first * 0x9E3779B97F4A7C15L + second + 1;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** FNV-1a. */
    static long ofText(String text) {
        long hash = 0xCBF29CE484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
        }
        return hash;
    }

    /** A value of an unknown type adds nothing, since neither its text nor its hash code need be stable. */
    long of(@Nullable Object value) {
        if (value instanceof String text) {
            return ofText(text);
        }
        if (value instanceof StreamRef.External stream) {
            return combine(ofText(stream.node()), ofText(stream.measurement()));
        }
        if (value instanceof StreamRef.Interim stream) {
            return combine(of(stream.owner()), ofText(stream.name()));
        }
        if (value instanceof Double number) {
            return Double.doubleToLongBits(number);
        }
        if (value instanceof Number
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof Enum
                || value instanceof TemporalAccessor
                || value instanceof TemporalAmount) {
            return ~ofText(value.toString());
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return combine(of(entry.getKey()), of(entry.getValue()));
        }
        if (value instanceof Map<?, ?> map) {
            return ofMembers(map, map.entrySet());
        }
        return value instanceof Collection<?> members ? ofMembers(members, members) : 0;
    }

    private long ofMembers(Object whole, Collection<?> members) {
        // The first entry also ends the descent into a collection that contains itself.
        Long known = collections.putIfAbsent(whole, 0L);
        if (known != null) {
            return known;
        }
        long hash = members.size();
        Iterator<?> each = members.iterator();
        for (int taken = 0; taken < MOST_MEMBERS && each.hasNext(); taken++) {
            hash = combine(hash, of(each.next()));
        }
        collections.put(whole, hash);
        return hash;
    }
}
