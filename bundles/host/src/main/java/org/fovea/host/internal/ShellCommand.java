package org.fovea.host.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fovea shell}. It is a component so that {@code fovea --help} lists it. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=shell")
@Command(name = "shell", description = "Opens the Karaf shell of a running server.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ShellCommand implements Callable<Integer> {
    @Option(names = "--home", required = true, paramLabel = "DIR", description = "The server's home.")
    private Path home;

    @Parameters(
            paramLabel = "COMMAND",
            description = "Runs this and ends. Without it and without a terminal, standard input holds the commands.")
    private List<String> command = new ArrayList<>();

    @Mixin
    @SuppressWarnings("UnusedVariable") // It only declares an option.
    private HelpOption help;

    @Override
    public Integer call() throws Exception {
        Refusal.unlessOnTheClassPath("shell");
        return new ShellClient(new HomeFolder(home.toAbsolutePath().normalize())).run(command);
    }
}
