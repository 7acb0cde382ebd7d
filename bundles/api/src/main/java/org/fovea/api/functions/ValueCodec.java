package org.fovea.api.functions;

/** Lets a bundle's own type stay in a context between iterations, and appear in results. */
public interface ValueCodec<T> {
    Class<T> type();

    /** The value as null, booleans, numbers, text, and lists, sets and maps of these. */
    Object encode(T value);

    T decode(Object data);
}
