package org.fovea.flink.internal.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * One message on the driver's standard input or output.
 *
 * @param job Fovea's number for it; {@link #DRIVER} for the driver itself
 */
@SuppressWarnings("ArrayRecordComponent") // Passed on, and never compared.
public record Frame(int job, Kind kind, byte[] content) {
    public static final int DRIVER = 0;

    /** What the content is. */
    public enum Kind {
        /** To the driver, first of all: a {@link DriverPlan}. */
        PLAN,
        /** To the driver: a {@link JobPlan}. */
        SUBMIT,
        /** To the driver: a {@link Request} for the job. */
        REQUEST,
        /** To the driver: take a checkpoint now. */
        CHECKPOINT,
        /** To the driver: answer with {@link #ENDED}, and say what keeps the job. */
        DIAGNOSE,
        CANCEL,
        /** From the driver: the cluster is there. */
        READY,
        /** From the driver: a {@link Reply} of the job. */
        REPLY,
        /** From the driver: why the job, or the driver, is of no more use. */
        ENDED
    }

    public static Frame of(int job, Kind kind) {
        return new Frame(job, kind, new byte[0]);
    }

    public static Frame ended(int job, String why) {
        return new Frame(job, Kind.ENDED, why.getBytes(StandardCharsets.UTF_8));
    }

    public String text() {
        return new String(content, StandardCharsets.UTF_8);
    }

    @SuppressWarnings("EnumOrdinal") // Both ends of a pipe load this class from one bundle.
    public void write(DataOutputStream out) throws IOException {
        out.writeInt(job);
        out.writeByte(kind.ordinal());
        out.writeInt(content.length);
        out.write(content);
        out.flush();
    }

    /** Throws an EOFException once the other process has gone. */
    public static Frame read(DataInputStream in) throws IOException {
        int job = in.readInt();
        int kind = in.readUnsignedByte();
        int length = in.readInt();
        if (kind >= Kind.values().length || length < 0) {
            throw new EOFException("something else was written to the pipe");
        }
        byte[] content = new byte[length];
        in.readFully(content);
        return new Frame(job, Kind.values()[kind], content);
    }
}
