package org.fovea.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.cli.internal.live.LiveDemo;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Plays a {@link Demo} from the distribution, showing each command so that the user can repeat it. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=demo")
@Command(name = "demo", description = "Runs a bundled example on simulated readings.")
public final class DemoCommand implements Callable<Integer> {
    private static final String EXTENSION = ".demo";

    private final Path home;
    private final Path demos;
    private final ToolProvider fovea;
    private final LiveDemo liveDemo;

    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The example to run; see --list.")
    private @Nullable String name;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: fovea-demo/NAME.")
    private @Nullable Path out;

    @Option(names = "--list", description = "List the examples.")
    private boolean list;

    @Option(names = "--live", description = "Feed it to a server without end, and print the console's address.")
    private boolean live;

    @Option(names = "--port", paramLabel = "N", description = "The console's port, with --live. Default: a free one.")
    private int port;

    @Activate
    public DemoCommand(
            BundleContext context,
            @Reference(target = "(name=fovea)") ToolProvider fovea,
            @Reference KnowledgeBase knowledge,
            @Reference EventStreamManager streams) {
        this(home(context), fovea, new LiveDemo(home(context), knowledge, streams));
    }

    DemoCommand(Path home, ToolProvider fovea, LiveDemo liveDemo) {
        this.home = home;
        this.demos = home.resolve("demos");
        this.fovea = fovea;
        this.liveDemo = liveDemo;
    }

    private static Path home(BundleContext context) {
        return Path.of(Objects.requireNonNullElseGet(
                context.getProperty("fovea.home"), () -> context.getProperty("karaf.home")));
    }

    /** A signal stops the bundles while a live demo is still playing. */
    @Deactivate
    void stop() throws IOException {
        liveDemo.close();
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        CommandLine console = Objects.requireNonNull(spec).commandLine();
        List<String> names = names();
        String usual = Files.readString(demos.resolve("default")).strip();
        if (list) {
            for (String each : names) {
                String description = read(each).description() + (each.equals(usual) ? " (default)" : "");
                console.getOut().printf("%-10s %s%n", each, description);
            }
            return 0;
        }
        if (port != 0 && !live) {
            throw new ParameterException(console, "--port needs --live");
        }
        String chosen = name == null ? usual : name;
        if (!names.contains(chosen)) {
            throw new ParameterException(
                    console, "there is no demo '" + chosen + "'; the demos are: " + String.join(", ", names));
        }
        return play(
                read(chosen), out == null ? Path.of("fovea-demo", chosen) : out, console.getOut(), console.getErr());
    }

    private int play(Demo demo, Path folder, PrintWriter output, PrintWriter errors)
            throws IOException, InterruptedException {
        output.println(demo.description());
        for (List<String> command : demo.commands(nearby(home), folder)) {
            output.println();
            if (live && command.get(0).equals("run")) {
                liveDemo.play(command.subList(1, command.size()), port, output);
            }
            output.println("$ fovea " + command.stream().map(DemoCommand::quote).collect(Collectors.joining(" ")));
            int status = fovea.run(output, errors, command.toArray(String[]::new));
            if (status != 0) {
                return status;
            }
        }
        if (demo.lines().stream().anyMatch(line -> line.startsWith("run "))) {
            // That command has named what it wrote.
            return 0;
        }
        Path report = folder.resolve("report.html");
        output.println();
        output.println(
                Files.exists(report)
                        ? "The report is " + report
                        : "The situations are in " + folder.resolve("results.jsonl"));
        return 0;
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(demos)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(file -> file.endsWith(EXTENSION))
                    .map(file -> file.substring(0, file.length() - EXTENSION.length()))
                    .sorted()
                    .toList();
        }
    }

    private Demo read(String demo) throws IOException {
        return Demo.read(demos.resolve(demo + EXTENSION));
    }

    /** A shorter name for a folder that lies under the working folder. */
    private static Path nearby(Path folder) {
        Path here = Path.of("").toAbsolutePath();
        return folder.startsWith(here) ? Path.of(".").resolve(here.relativize(folder)) : folder;
    }

    private static String quote(String word) {
        return word.matches("[\\w./:=,@%+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
