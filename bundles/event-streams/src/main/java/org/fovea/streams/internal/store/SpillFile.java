package org.fovea.streams.internal.store;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Sorted events in a temporary file, in blocks so small that a merge can hold one of each run. Made on first use. */
final class SpillFile implements AutoCloseable {
    private static final int BLOCK_EVENTS = 4096;
    private static final int HEADER_BYTES = 3 * Integer.BYTES;
    private static final int ENTRY_BYTES = Long.BYTES + Integer.BYTES;

    private @Nullable FileChannel channel;
    private ByteBuffer buffer = ByteBuffer.allocate(0);
    private long size;

    long size() {
        return size;
    }

    void write(Chunk sorted) {
        int first = 0;
        for (int from = 0; from < sorted.size; from += BLOCK_EVENTS) {
            int to = Math.min(sorted.size, from + BLOCK_EVENTS);
            while (sorted.end(first) <= from) {
                first++;
            }
            int last = first;
            while (sorted.end(last) < to) {
                last++;
            }
            byte[] payloads = Payloads.encode(sorted, from, to);
            int stretches = last - first + 1;
            ByteBuffer block = buffer(HEADER_BYTES + (stretches + to - from) * ENTRY_BYTES + payloads.length);
            block.putInt(stretches).putInt(to - from).putInt(payloads.length);
            for (int stretch = first; stretch <= last; stretch++) {
                block.putLong(sorted.times[stretch]).putInt(Math.min(sorted.end(stretch), to) - from);
            }
            block.asDoubleBuffer().put(sorted.values, from, to - from);
            skip(block, (to - from) * Double.BYTES).asIntBuffer().put(sorted.streams, from, to - from);
            append(skip(block, (to - from) * Integer.BYTES).put(payloads).flip());
        }
    }

    /** Fills a chunk with the block at a position, and returns the position of the next. */
    long read(long position, Chunk into) {
        ByteBuffer header = fetch(position, HEADER_BYTES);
        int stretches = header.getInt();
        int events = header.getInt();
        byte[] payloads = new byte[header.getInt()];
        ByteBuffer block = fetch(position + HEADER_BYTES, (stretches + events) * ENTRY_BYTES + payloads.length);
        into.clear();
        into.reserve(events);
        for (int stretch = 0; stretch < stretches; stretch++) {
            into.beginStretch(block.getLong());
            into.size = block.getInt();
        }
        block.asDoubleBuffer().get(into.values, 0, events);
        skip(block, events * Double.BYTES).asIntBuffer().get(into.streams, 0, events);
        skip(block, events * Integer.BYTES).get(payloads);
        Payloads.decode(payloads, into);
        return position + HEADER_BYTES + block.limit();
    }

    @Override
    public void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static ByteBuffer skip(ByteBuffer block, int bytes) {
        return block.position(block.position() + bytes);
    }

    private ByteBuffer buffer(int bytes) {
        if (buffer.capacity() < bytes) {
            buffer = ByteBuffer.allocateDirect(bytes * 2).order(ByteOrder.nativeOrder());
        }
        return buffer.clear().limit(bytes);
    }

    private void append(ByteBuffer block) {
        try {
            while (block.hasRemaining()) {
                size += channel().write(block, size);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private ByteBuffer fetch(long position, int bytes) {
        ByteBuffer block = buffer(bytes);
        try {
            while (block.hasRemaining()) {
                if (channel().read(block, position + block.position()) < 0) {
                    throw new EOFException("the file was cut short");
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
        return block.flip();
    }

    private FileChannel channel() throws IOException {
        if (channel == null) {
            channel = FileChannel.open(
                    Files.createTempFile("fovea-events", ".tmp"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        return channel;
    }

    private static InputException failure(IOException cause) {
        return new InputException(Diagnostic.error(
                        SourcePosition.of(System.getProperty("java.io.tmpdir")),
                        "no-temporary-space",
                        "cannot sort the events in this folder: " + cause.getMessage())
                .suggest("free some space, or name another folder with the Java option -Djava.io.tmpdir"));
    }
}
