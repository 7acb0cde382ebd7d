package org.fovea.folders.internal.out;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.fovea.folders.internal.out.StoredLines.Line;

/**
 * Keeps one log's file equal to the store's lines since its last rotation. It holds nothing in memory and no file
 * open, so whatever happened since the last call is seen on disk. One thread at a time.
 */
final class LogFile {
    private final Path file;
    private final Path markFile;
    private final StoredLines stored;

    LogFile(Path folder, Log log, OutputStore store) {
        this.file = folder.resolve(log.fileName());
        this.markFile = folder.resolve("." + log.fileName() + ".mark");
        this.stored = new StoredLines(store, log);
    }

    boolean exists() {
        return Files.exists(file);
    }

    /** Writes all that the file lacks. */
    void catchUp() throws IOException {
        try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
            Mark mark = position(out.getChannel().size());
            for (List<Line> page = stored.page(mark.number()); !page.isEmpty(); page = stored.page(mark.number())) {
                mark = append(out, mark, page);
                mark.write(markFile);
            }
        }
    }

    private Mark position(long size) throws IOException {
        Mark written = Mark.read(markFile);
        Mark mark = Objects.requireNonNullElse(written, Mark.START);
        boolean agrees = stored.agreesWith(mark);
        if (size == 0) {
            mark = agrees ? mark.rotated() : stored.emptyFileAfter(stored.delivered());
        } else if (!agrees || size != mark.length()) {
            mark = new Repair(file, stored).from(mark);
        }
        if (!mark.equals(written)) {
            mark.write(markFile);
        }
        return mark;
    }

    private Mark append(FileOutputStream out, Mark before, List<Line> lines) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        Mark after = before;
        for (Line line : lines) {
            byte[] bytes = line.bytes();
            text.writeBytes(bytes);
            after = after.after(line.number(), bytes);
        }
        try {
            text.writeTo(out);
            out.getFD().sync();
        } catch (IOException e) {
            takeBack(before.length(), e);
            throw new IOException(file + ": " + e.getMessage(), e);
        }
        // It may have been copied and emptied just before the write.
        return out.getChannel().size() == text.size()
                ? new Mark(before.number(), after.number(), after.checksum(), text.size())
                : after;
    }

    /** On a full disk the file is likely to be moved away next, and must then hold no more than its mark says. */
    private void takeBack(long length, IOException failure) {
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            if (out.length() > length) {
                out.setLength(length);
            }
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
    }
}
