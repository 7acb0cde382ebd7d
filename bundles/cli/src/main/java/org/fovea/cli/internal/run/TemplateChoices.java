package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.template.TemplateOptions;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that shape a deployment. */
public final class TemplateChoices {
    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Overrides a parameter of a template or program. Repeatable.")
    private Map<String, String> parameters = new LinkedHashMap<>();

    @Option(
            names = "--engine",
            paramLabel = "auto|drools|flink",
            converter = EngineName.class,
            description =
                    "auto (the default) gives each rule to the fastest engine that takes it. flink does so too, and runs phase 1 as a Flink job.")
    private String engine = TemplateOptions.AUTO;

    @Mixin
    private FlinkOptions flink = new FlinkOptions();

    @Mixin
    private ModelOptions models = new ModelOptions();

    /** The location says where the files that follow a time are, given their names. */
    TemplateOptions templateOptions(UnaryOperator<Path> location) {
        Map<String, String> byName = new LinkedHashMap<>();
        parameters.forEach((name, value) -> byName.put(name.strip().replaceFirst("^\\$\\$", ""), value));
        return new TemplateOptions(byName, engine)
                .withFlink(flink.settings(engine))
                .withModelFiles(models.sources(location));
    }

    public static final class EngineName implements ITypeConverter<String> {
        @Override
        public String convert(String name) {
            if (!List.of(TemplateOptions.AUTO, RuleEngine.DROOLS, TemplateOptions.FLINK)
                    .contains(name)) {
                throw new TypeConversionException("expected auto, drools or flink, but got '" + name + "'");
            }
            return name;
        }
    }
}
