package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.model.Instants;
import org.fovea.api.replay.KnowledgeChange;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Reads one {@code --knowledge-at}: a time, and the files up to the next option. */
final class KnowledgeChanges implements IParameterConsumer {
    private static final String EXAMPLE = ", as in --knowledge-at 2026-03-01T12:00Z plant.ttl";

    @Override
    @SuppressWarnings("JdkObsolete") // picocli's choice.
    public void consumeParameters(Stack<String> arguments, ArgSpec option, CommandSpec command) {
        String text = arguments.isEmpty() ? "" : arguments.pop().strip();
        long time = Instants.parse(text)
                .orElseThrow(() -> new ParameterException(
                        command.commandLine(),
                        "--knowledge-at takes a time in Unix seconds or ISO 8601 first" + EXAMPLE + ", but got '" + text
                                + "'"));
        List<Path> files = new ArrayList<>();
        while (!arguments.isEmpty() && !arguments.peek().startsWith("-")) {
            if (KnowledgeServer.isUrl(arguments.peek())) {
                throw new ParameterException(
                        command.commandLine(),
                        "--knowledge-at takes files, since a server has only its present version");
            }
            files.add(Path.of(arguments.pop()));
        }
        if (files.isEmpty()) {
            throw new ParameterException(
                    command.commandLine(), "--knowledge-at needs the files after the time" + EXAMPLE);
        }
        List<KnowledgeChange> changes = option.getValue();
        changes.add(new KnowledgeChange(time, files));
    }
}
