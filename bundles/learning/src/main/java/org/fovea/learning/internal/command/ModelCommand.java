package org.fovea.learning.internal.command;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.live.Archives;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.model.Administration;
import org.fovea.learning.internal.model.Workshop;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** {@code fovea model}, and what its subcommands have in common. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=model")
@Command(
        name = "model",
        description = "Trains and evaluates models, and manages their versions on a server.",
        synopsisSubcommandLabel = "ACTION",
        subcommands = {
            TrainCommand.class,
            EvaluateCommand.class,
            PredictCommand.class,
            ListCommand.class,
            DeployCommand.class,
            RollbackCommand.class,
            RemoveCommand.class,
            KindsCommand.class
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ModelCommand implements Callable<Integer> {
    private final Workshop workshop;
    private final Archives archives;
    private final Path folder;
    private final @Nullable Own own;

    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    @SuppressWarnings("UnusedVariable") // picocli reads it.
    private boolean help;

    @Option(
            names = "--home",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "A server's home, for its models and history.")
    private @Nullable Path home;

    /** The server in whose shell the command runs. */
    public record Own(Path home, Administration administration) {}

    @Activate
    public ModelCommand(BundleContext bundle, @Reference Archives archives) {
        this(Workshop.in(bundle), archives, Path.of(""), null);
    }

    /** Relative paths start in the folder. */
    public ModelCommand(Workshop workshop, Archives archives, Path folder, @Nullable Own own) {
        this.workshop = workshop;
        this.archives = archives;
        this.folder = folder;
        this.own = own;
    }

    @Override
    public Integer call() {
        throw misuse(
                "Missing an action: " + String.join(", ", spec.subcommands().keySet()));
    }

    /** Throws an InputException where the command line would exit with status 2. */
    public void runInShell(List<String> words, PrintWriter out) {
        CommandLine command = new CommandLine(this)
                .setCommandName("fovea:model")
                .setOut(out)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Path.class, folder::resolve);
        try {
            new CommandLine.RunLast().execute(command.parseArgs(words.toArray(String[]::new)));
        } catch (ParameterException e) {
            throw new InputException(SourcePosition.of("fovea:model"), "bad-option", String.valueOf(e.getMessage()));
        } catch (CommandLine.ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            out.flush();
        }
    }

    Workshop workshop() {
        return workshop;
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    /** Labels and names come from users' files, and must not steer a terminal. */
    void say(String line) {
        spec.commandLine().getOut().println(line.replaceAll("\\p{Cc}", "?").stripTrailing());
    }

    /** Rows whose cells line up. */
    void say(List<List<String>> rows) {
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                int cell = i;
                int width = rows.stream()
                        .mapToInt(other -> other.get(cell).length())
                        .max()
                        .orElseThrow();
                line.append(row.get(i)).append(" ".repeat(width - row.get(i).length() + 2));
            }
            say(line.toString());
        }
    }

    ParameterException misuse(String message) {
        List<CommandLine> named = spec.commandLine().getParseResult().asCommandLineList();
        return new ParameterException(named.get(named.size() - 1), message);
    }

    boolean hasHome() {
        return home != null || own != null;
    }

    Path home() {
        if (home != null) {
            return home;
        }
        if (own != null) {
            return own.home();
        }
        throw misuse("Missing --home");
    }

    Archives archives() {
        return archives;
    }

    /** From the store, so the server need not run. */
    List<ModelChange> changes() {
        return archives.models(home(), new TimeFrame(-Times.LIMIT, Times.LIMIT));
    }

    Administration server() {
        return own != null && home == null ? own.administration() : new RemoteServer(home());
    }
}
