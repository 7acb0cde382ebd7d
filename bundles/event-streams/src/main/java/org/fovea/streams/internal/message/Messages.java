package org.fovea.streams.internal.message;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.fovea.api.events.Demand;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.events.MessageReader;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.streams.internal.read.SharedNames;
import org.fovea.streams.internal.text.Signature;

/** Reads live messages. What it remembers between them saves time, and never changes a meaning. */
public final class Messages implements MessageReader {
    private static final int USUAL_ROW_BYTES = 48;
    private static final int HEAD_CHARACTERS = 1 << 12;

    private final SharedNames names;
    private final KnownFields fields;
    private final List<EventDecoder> decoders;

    public Messages(StreamCatalog streams, Demand demand, List<EventDecoder> decoders) {
        this.names = new SharedNames(streams, demand);
        this.fields = new KnownFields(names);
        this.decoders = decoders;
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
        for (EventDecoder decoder : decoders) {
            if (decoder.recognizes(
                    text.substring(text.startsWith("\uFEFF") ? 1 : 0, Math.min(text.length(), HEAD_CHARACTERS)))) {
                reading.decode(decoder, body);
                return contents.finish();
            }
        }
        switch (format) {
            case CSV -> reading.readCsv(text);
            case JSON -> reading.readJson(text);
        }
        return contents.finish();
    }
}
