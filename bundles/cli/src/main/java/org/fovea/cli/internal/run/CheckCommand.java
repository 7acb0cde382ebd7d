package org.fovea.cli.internal.run;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.fovea.api.replay.CheckRequest;
import org.fovea.api.replay.Replay;
import org.fovea.api.results.RunSummary;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fovea check}: a deployment that runs nothing. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=check")
@Command(
        name = "check",
        description = "Reports all mistakes in templates and programs, without running them.",
        footer = "%nWith --knowledge, it also checks prefixes, measurements and nodes.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class CheckCommand implements Callable<Integer> {
    private final Replay replay;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            arity = "0..*",
            description = "SPTL templates, or programs and events that their names and contents tell apart.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private ProgramOptions programs = new ProgramOptions();

    @Mixin
    private KnowledgeOptions knowledge = new KnowledgeOptions();

    @Option(
            names = "--measurement",
            split = ",",
            paramLabel = "KIND",
            description = "What the nodes of a table provide where it does not say.")
    private List<String> measurements = new ArrayList<>();

    @Mixin
    private TemplateChoices choices = new TemplateChoices();

    @Mixin
    @SuppressWarnings("UnusedVariable") // It only declares and checks an option.
    private BundleOption bundles = new BundleOption();

    @Activate
    public CheckCommand(@Reference Replay replay) {
        this.replay = replay;
    }

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        if (files.isEmpty() && programs.files().isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Missing required parameter: 'FILE'");
        }
        Replay.Checked checked = replay.check(new CheckRequest(
                files,
                programs.files(),
                knowledge.files(),
                knowledge.servers(),
                measurements,
                choices.templateOptions(UnaryOperator.identity())));
        for (RunSummary.Template template : checked.templates()) {
            template.warnings().forEach(warning -> spec.commandLine().getErr().println(warning.render()));
            out.println("\"" + template.name() + "\" has no mistakes");
            for (RunSummary.Rule rule : template.rules()) {
                out.println("  " + rule.position() + ": phase " + rule.phase() + " rule, on the " + rule.engine()
                        + " engine" + (rule.declined() == null ? "" : " (" + rule.declined() + ")"));
            }
        }
        for (RunSummary.Program program : checked.programs()) {
            program.warnings().forEach(warning -> spec.commandLine().getErr().println(warning.render()));
            out.println(program.name() + " has no mistakes");
        }
        checked.events().forEach((file, count) -> out.println(file + " holds " + SummaryText.count(count, "event")));
        return 0;
    }
}
