package org.fovea.api.http;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The named values of a query, read by type. A bad one ends the request with 400. */
public interface Parameters {
    Set<String> names();

    List<String> all(String name);

    Optional<String> text(String name);

    Optional<Long> number(String name, long least, long most);

    /** False if it is absent. */
    boolean flag(String name);

    /** One of the known words, which are in lower case. */
    Optional<String> word(String name, List<String> known);

    /** In milliseconds, from Unix seconds or milliseconds, or ISO 8601. */
    Optional<Long> time(String name);

    Optional<Duration> duration(String name);
}
