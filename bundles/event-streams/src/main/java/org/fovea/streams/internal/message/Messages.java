package org.fovea.streams.internal.message;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.events.MessageReader;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.streams.internal.read.SharedNames;
import org.fovea.streams.internal.text.Signature;

/** Reads live messages. What it remembers between them saves time, and never changes a meaning. */
public final class Messages implements MessageReader {
    private static final int USUAL_ROW_BYTES = 48;

    private final SharedNames names;
    private final KnownFields fields = new KnownFields();

    public Messages(StreamCatalog streams) {
        names = new SharedNames(streams);
    }

    @Override
    public Message read(MessageFormat format, byte[] body) {
        Contents contents = new Contents(1 + body.length / USUAL_ROW_BYTES);
        Signature signature = Signature.of(body);
        if (signature.isGzip() || signature.isBinary()) {
            contents.refuseAll("this message is packed or binary; send " + format + " as plain text");
            return contents;
        }
        String text = new String(body, Objects.requireNonNullElse(signature.encoding(null), StandardCharsets.UTF_8));
        MessageReading reading = new MessageReading(names, fields, contents);
        switch (format) {
            case CSV -> reading.readCsv(text);
            case JSON -> reading.readJson(text);
        }
        return contents.finish();
    }
}
