package org.fovea.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.processing.RunawayException;
import org.fovea.api.source.InputException;

/** Turns whatever a command throws into a message and an exit status. */
final class Failures {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    private static final int MOST_CAUSES = 32;
    private static final long MEGABYTE = 1 << 20;

    private final PrintWriter err;
    private final boolean withStackTraces;

    Failures(PrintWriter err, boolean withStackTraces) {
        this.err = err;
        this.withStackTraces = withStackTraces;
    }

    int report(Throwable failure) {
        int status = explain(failure);
        if (withStackTraces) {
            failure.printStackTrace(err);
        }
        return status;
    }

    private int explain(Throwable failure) {
        // Worker threads and reflection wrap what went wrong.
        for (Throwable cause : causes(failure)) {
            if (cause instanceof InputException) {
                err.println(cause.getMessage());
                return BAD_INPUT;
            }
            if (cause instanceof OutOfMemoryError) {
                long limit = Runtime.getRuntime().maxMemory() / MEGABYTE;
                err.println("fovea: out of memory (" + cause.getMessage() + ") with a heap of " + limit
                        + " MB; give it more, for example with FOVEA_JAVA_OPTS=-Xmx" + (limit / 512 + 2) + "g");
                return FAILED;
            }
        }
        err.println("fovea: " + describe(failure).strip().replaceAll("\\s*\\R\\s*", " "));
        return FAILED;
    }

    private String describe(Throwable failure) {
        if (failure instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            String what = unchecked.getMessage();
            String why = describe(unchecked.getCause());
            return what == null || what.equals(unchecked.getCause().toString()) ? why : what + ": " + why;
        }
        String message = failure.getMessage();
        // These three give only the file's name as their message.
        if (failure instanceof NoSuchFileException) {
            return message + ": no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return message + ": permission denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return message + ": a file of that name is in the way";
        }
        if (message != null
                && (failure instanceof IOException
                        || failure instanceof UnavailableException
                        || failure instanceof RunawayException
                        || failure instanceof Subcommands.UnavailableException)) {
            return message;
        }
        return failure + (withStackTraces ? "" : " (FOVEA_DEBUG=1 shows where)");
    }

    private static List<Throwable> causes(Throwable failure) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = failure; cause != null && causes.size() < MOST_CAUSES; cause = cause.getCause()) {
            causes.add(cause);
        }
        return causes;
    }
}
