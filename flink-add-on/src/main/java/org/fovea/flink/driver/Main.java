package org.fovea.flink.driver;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import org.fovea.flink.internal.protocol.Folders;

/** The driver's process. It ends when its standard input does, which is when Fovea closes that or dies. */
public final class Main {
    /** A signal to the whole process group gives Fovea this long to take its last snapshot. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    private Main() {}

    /** The one argument is its temporary folder. */
    public static void main(String[] arguments) {
        Path folder = Path.of(arguments[0]);
        OutputStream pipe = new FileOutputStream(FileDescriptor.out);
        // Rules may print.
        System.setOut(System.err);
        Relay relay = new Relay(
                pipe,
                plan -> plan.parsed().rest() == null
                        ? LocalCluster.start(folder, 1)
                        : RemoteCluster.connect(plan.parsed(), plan.jars(), folder));
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                main.join(GRACE.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            end(relay, folder);
        }));
        relay.serve(System.in);
        end(relay, folder);
    }

    private static void end(Relay relay, Path folder) {
        relay.close();
        Folders.delete(folder);
        // A MiniCluster has nothing worth an orderly end, and a rule that hangs would prevent one.
        Runtime.getRuntime().halt(0);
    }
}
