package org.fovea.simulator.internal;

import java.util.concurrent.Callable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code fovea simulate}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=simulate")
@Command(
        name = "simulate",
        description = "Writes simulated knowledge and readings, and the truth behind them.",
        subcommands = {
            CloudsCommand.class,
            DosCommand.class,
            LinkFailureCommand.class,
            FloodCommand.class,
            JobsCommand.class,
            FireCommand.class,
            RatingsCommand.class
        })
@SuppressWarnings("NullAway.Init") // picocli sets the field.
public final class SimulateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        throw new ParameterException(
                spec.commandLine(), "say what to simulate: clouds, dos, link-failure, flood, jobs, fire or ratings");
    }
}
