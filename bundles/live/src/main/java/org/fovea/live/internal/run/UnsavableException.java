package org.fovea.live.internal.run;

import org.fovea.api.processing.Activity;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.ProcessingState;
import org.fovea.live.internal.format.Snapshot;
import org.fovea.live.internal.format.SnapshotFormat;
import org.fovea.wire.Encoder;
import org.fovea.wire.PlainFormat;

/** A program's state cannot be stored. That would keep every snapshot from being taken, so it cannot run on. */
final class UnsavableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String program;

    private UnsavableException(String program, RuntimeException cause) {
        super("its state cannot be saved: " + cause.getMessage(), cause);
        this.program = program;
    }

    /** Throws one if it is a program that fails. */
    static ProcessingState stateOf(LiveProcessing processing, Activity activity) {
        activity.begin(null);
        try {
            return processing.snapshot();
        } catch (RuntimeException e) {
            String worker = activity.current().template();
            String program = worker == null ? null : Activity.program(worker);
            throw program == null ? e : new UnsavableException(program, e);
        }
    }

    /** Likewise. */
    static byte[] bytesOf(Snapshot snapshot) {
        try {
            return SnapshotFormat.write(snapshot);
        } catch (IllegalArgumentException e) {
            snapshot.state().programs().forEach(UnsavableException::requirePlain);
            throw e;
        }
    }

    private static void requirePlain(ProcessingState.Program program) {
        try {
            PlainFormat.write(new Encoder(), program.state());
        } catch (IllegalArgumentException e) {
            throw new UnsavableException(program.name(), e);
        }
    }

    String program() {
        return program;
    }
}
