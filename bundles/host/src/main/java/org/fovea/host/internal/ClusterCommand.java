package org.fovea.host.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fovea cluster}. It is a component so that {@code fovea --help} lists it. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=cluster")
@Command(
        name = "cluster",
        description = "Runs a cluster on this machine, to try one out.",
        subcommands = UpCommand.class)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ClusterCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    @SuppressWarnings("UnusedVariable") // It only declares an option.
    private HelpOption help;

    /** The option that all its commands have. */
    static final class HomeOption {
        @Option(
                names = "--home",
                defaultValue = "fovea-cluster",
                paramLabel = "DIR",
                description = "Where the cluster keeps everything (default: fovea-cluster).")
        private Path home;

        ClusterFolder folder() {
            Refusal.unlessOnTheClassPath("cluster");
            return new ClusterFolder(home.toAbsolutePath().normalize());
        }

        ClusterControl control() throws IOException {
            return new ClusterControl(folder());
        }
    }

    @Override
    public Integer call() {
        throw new ParameterException(
                spec.commandLine(),
                "Missing one of " + String.join(", ", spec.subcommands().keySet()));
    }

    @Command(name = "status", description = "Lists the nodes, with their process ids.")
    void status(@Mixin HomeOption home) throws IOException {
        System.out.print(NodeStatus.table(home.control().nodes()));
    }

    @Command(name = "add", description = "Adds a worker, and waits until it is ready.")
    void add(@Parameters(paramLabel = "worker", description = "The kind of node.") String kind, @Mixin HomeOption home)
            throws IOException {
        if (!kind.equals("worker")) {
            throw new Refusal(Refusal.BAD_INPUT, "only a worker can be added to a running cluster, not '" + kind + "'");
        }
        System.out.print(NodeStatus.table(List.of(home.control().addWorker())));
    }

    @Command(name = "stop", description = "Stops a node, which then stays stopped.")
    void stop(@Parameters(paramLabel = "NODE", description = "Its name.") String node, @Mixin HomeOption home)
            throws IOException {
        System.out.print(NodeStatus.table(List.of(home.control().stop(node))));
    }

    @Command(name = "start", description = "Starts a stopped node, and waits until it is ready.")
    void start(@Parameters(paramLabel = "NODE", description = "Its name.") String node, @Mixin HomeOption home)
            throws IOException {
        System.out.print(NodeStatus.table(List.of(home.control().start(node))));
    }

    @Command(name = "down", description = "Stops the whole cluster.")
    void down(@Mixin HomeOption home) throws IOException {
        home.control().down();
        System.out.println("The cluster has stopped.");
    }
}
