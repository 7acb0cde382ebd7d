package org.fovea.streams.internal.text;

import java.io.FilterInputStream;
import java.io.IOException;
import java.nio.file.Files;
import org.fovea.api.events.Progress;

/** Tells how much of a file has been read. */
final class ReportingStream extends FilterInputStream {
    private final Progress progress;
    private final String stage;
    private final long total;
    private long done;

    ReportingStream(Source source, Progress progress) throws IOException {
        this(source, Files.size(source.path()), progress);
    }

    private ReportingStream(Source source, long total, Progress progress) throws IOException {
        super(Files.newInputStream(source.path()));
        this.progress = progress;
        this.stage = "reading " + source.name();
        this.total = total;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        done += Math.max(0, count);
        progress.report(stage, "bytes", done, total);
        return count;
    }
}
