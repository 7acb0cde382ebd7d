package org.fovea.streams.internal.text;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.fovea.api.events.Progress;

/** Tells how much of a file has been read. */
final class ReportingStream extends FilterInputStream {
    private final Progress progress;
    private final String stage;
    private final long total;
    private long done;

    ReportingStream(InputStream bytes, String name, long total, Progress progress) {
        super(bytes);
        this.progress = progress;
        this.stage = "reading " + name;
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
