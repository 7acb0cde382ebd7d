package org.fovea.flink.link;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.CRC32C;

/** Cuts a message to a size that any broker takes, and joins the pieces unless one was lost. One thread. */
final class Pieces {
    static final int SIZE = 1 << 20;

    /** The length of the whole, its checksum, and the piece's place in it. */
    private static final int HEAD = 3 * Integer.BYTES;

    private final Consumer<byte[]> receiver;
    private final Map<String, ByteArrayOutputStream> begun = new HashMap<>();

    Pieces(Consumer<byte[]> receiver) {
        this.receiver = receiver;
    }

    static List<byte[]> of(byte[] message) {
        int checksum = checksum(message);
        List<byte[]> pieces = new ArrayList<>();
        int from = 0;
        do {
            int length = Math.min(SIZE, message.length - from);
            pieces.add(ByteBuffer.allocate(HEAD + length)
                    .putInt(message.length)
                    .putInt(checksum)
                    .putInt(from)
                    .put(message, from, length)
                    .array());
            from += length;
        } while (from < message.length);
        return pieces;
    }

    /** Each sender's pieces must come in their order. */
    void add(String sender, byte[] piece) {
        ByteArrayOutputStream before = begun.remove(sender);
        if (piece.length < HEAD) {
            return;
        }
        ByteBuffer head = ByteBuffer.wrap(piece);
        int length = head.getInt();
        int checksum = head.getInt();
        int from = head.getInt();
        ByteArrayOutputStream whole = from == 0 ? new ByteArrayOutputStream(piece.length) : before;
        if (whole == null || whole.size() != from) {
            return;
        }
        whole.write(piece, HEAD, piece.length - HEAD);
        if (whole.size() < length) {
            begun.put(sender, whole);
            return;
        }
        byte[] message = whole.toByteArray();
        if (checksum(message) == checksum) {
            receiver.accept(message);
        }
    }

    private static int checksum(byte[] message) {
        CRC32C sum = new CRC32C();
        sum.update(message);
        return (int) sum.getValue();
    }
}
