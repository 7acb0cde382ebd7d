package org.fovea.host.internal;

import java.io.IOException;
import java.io.OutputStream;

/** Passes on what the shell prints, with its colours only for a terminal. Closing it leaves the target open. */
final class ShellOutput extends OutputStream {
    private static final int ESCAPE = 0x1b;

    private final OutputStream target;
    private final boolean coloured;
    private boolean escaped;

    ShellOutput(OutputStream target, boolean coloured) {
        this.target = target;
        this.coloured = coloured;
    }

    @Override
    public void write(int octet) throws IOException {
        if (escaped) {
            escaped = !Character.isLetter(octet);
        } else if (octet == ESCAPE && !coloured) {
            escaped = true;
        } else {
            target.write(octet);
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            write(Byte.toUnsignedInt(bytes[i]));
        }
        target.flush();
    }
}
