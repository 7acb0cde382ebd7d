package org.fovea.templates.internal.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.RuleTemplate;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.syntax.Value;
import org.jspecify.annotations.Nullable;

/** A compiled {@code rule} statement. */
public final class SptlRule implements RuleTemplate {
    private final Operation.Rule statement;
    private final SourcePosition position;
    private final int phase;
    private final RuleOutline outline;
    private final Variants variants;

    SptlRule(Operation.Rule statement, int phase, RuleOutline outline, Variants variants) {
        this.statement = statement;
        this.position = statement.at().position();
        this.phase = phase;
        this.outline = outline;
        this.variants = variants;
    }

    /** Binds the rule to the builder's variables as they are now. */
    public RuleInstance instantiate(Build build) {
        List<StreamRef> inputs = new ArrayList<>(outline.inputs().size());
        for (RuleText.Input input : outline.inputs()) {
            inputs.add(at(input.at(), () -> build.input(input)));
        }
        Form form = variants.deployedForm();
        @Nullable Object[] arguments = new Object[outline.arguments().size()];
        for (int i = 0; i < arguments.length; i++) {
            Object value = argument(outline.arguments().get(i), form.types().get(i), build);
            if (ArgumentTypes.MISFIT.equals(
                    ArgumentTypes.fit(value, form.types().get(i)))) {
                List<Class<?>> types = new ArrayList<>(form.types());
                types.set(i, ArgumentTypes.natural(value));
                form = new Form(List.copyOf(types), form.literals());
            }
            arguments[i] = ArgumentTypes.fit(value, form.types().get(i));
        }
        if (!outline.structurals().isEmpty()) {
            form = new Form(
                    form.types(),
                    outline.structurals().stream()
                            .map(part -> literal(part, build))
                            .toList());
        }
        List<@Nullable Object> bound = Arrays.stream(arguments).toList();
        return new RuleInstance(this, compiled(form), new RuleBinding(List.copyOf(inputs), bound), output(build));
    }

    private static @Nullable Object argument(RuleText.Argument argument, Class<?> type, Build build) {
        try {
            return build.snapshot(
                    ArgumentTypes.prepare(argument, build.context().get(argument.variable()), type));
        } catch (TemplateException e) {
            throw TemplateException.at(argument.at().position(), e);
        }
    }

    private static String literal(RuleText.Structural part, Build build) {
        return at(part.at(), () -> StructuralLiterals.of(part, build.context().get(part.variable())));
    }

    private StreamRef.@Nullable Interim output(Build build) {
        Operation.Output output = statement.output();
        if (output == null) {
            return null;
        }
        Value.Variable owner = output.owner();
        String name = output.name().text();
        return owner == null ? build.interim(null, name) : at(owner.at(), () -> build.interim(owner.name(), name));
    }

    private CompiledRule compiled(Form form) {
        try {
            return variants.get(form);
        } catch (InputException e) {
            Diagnostic mistake = RuleCompiler.inUsersWords(e.diagnostics().get(0), outline);
            throw new TemplateException(
                    mistake.position(),
                    "the rule does not compile with its placeholders' values: " + mistake.message());
        }
    }

    private static <T> T at(Snippet place, Supplier<T> work) {
        try {
            return work.get();
        } catch (TemplateException e) {
            throw TemplateException.at(place.position(), e);
        }
    }

    @Override
    public SourcePosition position() {
        return position;
    }

    @Override
    public int phase() {
        return phase;
    }

    @Override
    public boolean publishesIndications() {
        return statement.indications();
    }

    @Override
    public boolean manipulatesContext() {
        return statement.manipulates() != null;
    }

    @Override
    public String engine() {
        return variants.deployed().engine();
    }

    @Override
    public @Nullable String declined() {
        return variants.deployed().declined();
    }

    @Override
    public int compilations() {
        return variants.compilations();
    }

    @Override
    public String describe(RuleInstance instance) {
        return outline.describe(
                instance.binding(), variants.formOf(instance.rule()).literals());
    }
}
