package org.fovea.wire;

import java.util.function.Consumer;

/** The frame of every message between processes: a mark and the version of the format. */
public final class Wire {
    /** Raise it with any change to what a message holds. */
    public static final int VERSION = 1;

    /** The encoder writes it as the letter F. */
    private static final int MARK = 35;

    private Wire() {}

    public static byte[] message(Consumer<Encoder> content) {
        Encoder out = new Encoder();
        out.number(MARK);
        out.number(VERSION);
        content.accept(out);
        return out.toBytes();
    }

    /** Throws an IllegalArgumentException unless it is a message of this version. */
    public static Decoder open(byte[] message) {
        if (message.length < 2 || message[0] != 'F') {
            throw new IllegalArgumentException("this is not a message of Fovea");
        }
        Decoder in = new Decoder(message);
        in.number();
        long version = in.number();
        if (version != VERSION) {
            throw new IllegalArgumentException(
                    "this message has version " + version + " of the wire format, but this process speaks version "
                            + VERSION + "; run one release everywhere");
        }
        return in;
    }
}
