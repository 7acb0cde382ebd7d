package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options {@code --bundle} and {@code --cluster}. The launcher acts on them, since their services must be there before any service is bound. */
@SuppressWarnings("NullAway.Init") // picocli sets the field.
public final class BundleOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--bundle",
            paramLabel = "JAR",
            description = "An OSGi bundle that adds functions or replaces a component. Repeatable.")
    void requireInstalled(List<Path> bundles) {
        if (!bundles.isEmpty() && !Boolean.getBoolean("fovea.bundles.installed")) {
            throw new ParameterException(
                    command.commandLine(), "--bundle works only with bin/fovea; in Karaf, use bundle:install");
        }
    }

    @Option(
            names = "--cluster",
            paramLabel = "HOME",
            description = "Gives phases 1 and 3 to the nodes of the running cluster that has this home.")
    void requireJoined(String home) {
        if (!Boolean.getBoolean("fovea.bundles.installed")) {
            throw new ParameterException(command.commandLine(), "--cluster " + home + " works only with bin/fovea");
        }
    }
}
