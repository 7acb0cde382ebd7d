package org.fovea.api.learning;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** What a user wrote: a value, a list, or keys with values. Asking for the wrong kind throws an InputException at its place. */
public interface Setting {
    /** Refuses any other key. */
    void only(String... keys);

    Optional<Setting> find(String key);

    Setting require(String key);

    /** In the order written. */
    Map<String, Setting> entries();

    /** Anything but a list is a list of one. */
    List<Setting> items();

    String text();

    String oneOf(String... choices);

    double number(double least, double most);

    int whole(int least, int most);

    boolean truth();

    /** A duration above zero, in milliseconds. */
    long millis();

    /** Where a character of the text stands. Slow. */
    SourcePosition positionAt(int character);

    InputException error(String message);
}
