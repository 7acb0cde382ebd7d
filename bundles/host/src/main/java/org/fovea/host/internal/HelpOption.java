package org.fovea.host.internal;

import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** {@code --help}, for a command and those below it. */
final class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    @SuppressWarnings("UnusedVariable") // picocli reads it.
    private boolean help;
}
