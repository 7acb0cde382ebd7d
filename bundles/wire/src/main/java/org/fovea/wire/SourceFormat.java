package org.fovea.wire;

import org.fovea.api.knowledge.KnowledgeSources;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourcePosition;

/** Users' files, and the mistakes in them. */
public final class SourceFormat {
    private SourceFormat() {}

    public static void write(Encoder out, Document document) {
        out.text(document.name());
        out.bytes(document.content());
    }

    public static Document document(Decoder in) {
        return new Document(in.text(), in.bytes());
    }

    public static void write(Encoder out, KnowledgeSources sources) {
        out.list(sources.documents(), document -> write(out, document));
        out.list(sources.measurements(), out::text);
    }

    public static KnowledgeSources knowledge(Decoder in) {
        return new KnowledgeSources(in.list(() -> document(in)), in.list(in::text));
    }

    public static void write(Encoder out, SourcePosition position) {
        out.text(position.file());
        out.number(position.line());
        out.number(position.column());
        out.optional(position.sourceLine(), out::text);
    }

    public static SourcePosition position(Decoder in) {
        return new SourcePosition(in.text(), in.count(), in.count(), in.optional(in::text));
    }

    public static void write(Encoder out, Diagnostic diagnostic) {
        out.text(diagnostic.severity().name());
        write(out, diagnostic.position());
        out.text(diagnostic.code());
        out.text(diagnostic.message());
        out.optional(diagnostic.suggestion(), out::text);
    }

    public static Diagnostic diagnostic(Decoder in) {
        return new Diagnostic(
                Diagnostic.Severity.valueOf(in.text()), position(in), in.text(), in.text(), in.optional(in::text));
    }
}
