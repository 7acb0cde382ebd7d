package org.fovea.host.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fovea cluster up}. */
@Command(
        name = "up",
        sortOptions = false,
        description = "Runs a broker and the nodes, each as a process, in the foreground.")
final class UpCommand implements Callable<Integer> {
    private static final int MOST = 64;

    @Mixin
    private ClusterCommand.HomeOption home = new ClusterCommand.HomeOption();

    @Option(names = "--port", paramLabel = "N", description = "The HTTP port; 0 takes a free one (default: 8181).")
    private @Nullable Integer port;

    @Option(names = "--workers", paramLabel = "N", description = "Focus workers (default: 2).")
    private int workers = 2;

    @Option(
            names = "--indication-nodes",
            paramLabel = "N",
            description = "Partitions of phase 1, each on a node (default: 2).")
    private int indicationNodes = 2;

    @Option(
            names = "--coordinators",
            paramLabel = "N",
            description = "With more than one, a gateway deals the templates out to them (default: 1).")
    private int coordinators = 1;

    @Option(names = "--standbys", paramLabel = "N", description = "Standbys for each coordinator (default: 0).")
    private int standbys;

    @Option(names = "--separate", description = "Gives event streams, knowledge, templates and results a node each.")
    private boolean separate;

    @Option(names = "--no-restart", description = "Leaves a node stopped if its process ends.")
    private boolean noRestart;

    @Override
    public Integer call() throws IOException, InterruptedException {
        ClusterFolder folder = home.folder();
        Layout layout = new Layout(
                within("--workers", workers, 0),
                within("--indication-nodes", indicationNodes, 0),
                within("--coordinators", coordinators, 1),
                within("--standbys", standbys, 0),
                separate);
        HttpOptions http = new HttpOptions(null, port);
        Attachment.endWithStandardInputIfAsked();
        Installation installation = new Installation(Path.of(System.getProperty("fovea.home")));
        installation.refuseAsHome(folder.entry());
        FileChannel lock = folder.claim();
        try (lock) {
            layout.prepare(folder, http.choosePort(folder.entry()));
            return new Conductor(installation, folder, !noRestart).run();
        }
    }

    private static int within(String option, int number, int least) {
        if (number < least || number > MOST) {
            throw new Refusal(
                    Refusal.BAD_INPUT, option + " is a number from " + least + " to " + MOST + ", not " + number);
        }
        return number;
    }
}
