package org.fovea.streams.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Reads a stream some blocks ahead on another thread, which so takes over whatever work the stream does. */
final class ReadAhead extends InputStream {
    private static final int BLOCKS = 4;
    private static final int BLOCK_BYTES = 1 << 18;

    private final InputStream source;
    private final ExecutorService reader =
            Executors.newSingleThreadExecutor(task -> new Thread(task, "fovea-read-ahead"));
    private final Queue<Future<Block>> coming = new ArrayDeque<>();
    private Block block = new Block(new byte[BLOCK_BYTES], BLOCK_BYTES);
    private int position = BLOCK_BYTES;

    /** Only the other thread touches this. */
    private boolean ended;

    ReadAhead(InputStream source) {
        this.source = source;
        for (int i = 1; i < BLOCKS; i++) {
            order(new byte[BLOCK_BYTES]);
        }
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? block.bytes[position++] & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length > 0 && !hasMore()) {
            return -1;
        }
        int count = Math.min(length, block.size - position);
        System.arraycopy(block.bytes, position, into, offset, count);
        position += count;
        return count;
    }

    /** Unpacking asks this to learn whether another gzip member follows, so it waits for the true answer. */
    @Override
    public int available() throws IOException {
        return hasMore() ? block.size - position : 0;
    }

    @Override
    public void close() throws IOException {
        reader.shutdownNow();
        source.close();
    }

    private boolean hasMore() throws IOException {
        if (position == BLOCK_BYTES) {
            Block next = await(coming.element());
            coming.remove();
            order(block.bytes);
            block = next;
            position = 0;
        }
        return position < block.size;
    }

    /** Once a block has come out short, the source is left alone, even if a file has grown meanwhile. */
    private void order(byte[] bytes) {
        coming.add(reader.submit(() -> {
            int size = ended ? 0 : source.readNBytes(bytes, 0, BLOCK_BYTES);
            ended = size < BLOCK_BYTES;
            return new Block(bytes, size);
        }));
    }

    private static Block await(Future<Block> block) throws IOException {
        try {
            return block.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    private static final class Block {
        final byte[] bytes;
        final int size;

        Block(byte[] bytes, int size) {
            this.bytes = bytes;
            this.size = size;
        }
    }
}
