package org.fovea.api.events;

import java.util.List;
import java.util.function.ObjIntConsumer;
import org.fovea.api.source.Document;

/**
 * Whiteboard service: a further format of events, for files and for the bodies of requests. Any thread. Every run
 * makes the service, so it must load nothing heavy before {@link #decode}.
 *
 * <p>An event whose node and type name a declared stream, as they would in a CSV file, is a reading of that stream:
 * templates see its value, and its fields or else its text.
 */
public interface EventDecoder {
    /** Whether a file is its own, by the first lines as text, unpacked and without a byte-order mark. */
    boolean recognizes(String head);

    /** How the names of the files end that it takes from a folder, in lower case, such as {@code .xml}. */
    List<String> extensions();

    /** In lower case, without parameters. */
    List<String> mediaTypes();

    /** Gives each event with its line, in the order written. Throws an InputException, and then none of them counts. */
    void decode(Document document, ObjIntConsumer<Event> events);
}
