package org.fovea.templates.internal.compiler;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.functions.Functions;
import org.fovea.api.model.Times;
import org.fovea.api.source.InputException;
import org.fovea.api.template.CollisionRule;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.Expression;
import org.fovea.api.template.FocusedProcessingInitialization;
import org.fovea.api.template.FocusedSituationProcessing;
import org.fovea.api.template.IdentityRules;
import org.fovea.api.template.PossibleSituationIndication;
import org.fovea.api.template.RegistrationQuery;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.StreamProcessingBuilder;
import org.fovea.api.template.TemplateOptions;
import org.fovea.templates.internal.check.CheckedTemplate;
import org.fovea.templates.internal.check.ModelUses;
import org.fovea.templates.internal.mvel.MvelCompiler;
import org.fovea.templates.internal.rules.Engines;
import org.fovea.templates.internal.rules.RuleCompiler;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Section;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Diagnostics;
import org.jspecify.annotations.Nullable;

/** The third stage. It compiles every part even of a faulty template, so that all mistakes are reported at once. */
public final class TemplateCompiler {
    private final CheckedTemplate template;
    private final TemplateSyntax syntax;
    private final Functions functions;
    private final Diagnostics diagnostics;
    private final Expressions expressions;
    private final RuleCompiler rules;

    public TemplateCompiler(CheckedTemplate template, Functions functions, Engines engines, Diagnostics diagnostics) {
        this.template = template;
        this.syntax = template.syntax();
        this.functions = functions;
        this.diagnostics = diagnostics;
        this.expressions = new Expressions(new MvelCompiler(functions, diagnostics));
        this.rules = new RuleCompiler(syntax, template.parameters(), functions, engines, diagnostics);
    }

    /** Throws an InputException with the mistakes of all stages. */
    public ScenarioTemplate compile(TemplateOptions options) {
        Map<Kind, StreamProcessingBuilder> builders = new EnumMap<>(Kind.class);
        List<DerivedInput> inputs =
                syntax.all(Statement.Watch.class).stream().map(this::input).toList();
        for (Statement statement : syntax.statements()) {
            statement.values().forEach(expressions::of);
            if (statement instanceof Statement.Builder builder) {
                builders.put(
                        builder.kind(),
                        new BuilderCompiler(
                                        builder,
                                        expressions,
                                        rules,
                                        template.knowledge().streams(),
                                        inputs)
                                .compile());
            }
        }
        if (diagnostics.errors() > 0) {
            throw new InputException(diagnostics.sorted());
        }
        return new ScenarioTemplate(
                syntax.text(Kind.NAME).text().strip(),
                syntax.source(),
                template.parameters(),
                template.knowledge(),
                functions,
                new PossibleSituationIndication(
                        required(Kind.INDICATION_NODES), Objects.requireNonNull(builders.get(Kind.INDICATION_BUILDER))),
                initialization(),
                processing(Objects.requireNonNull(builders.get(Kind.ITERATION_BUILDER))),
                identity(),
                inputs,
                rules.compiled(),
                ModelUses.in(template),
                diagnostics.sorted(),
                options);
    }

    private DerivedInput input(Statement.Watch watch) {
        String name = Objects.requireNonNullElse(template.text(watch.template()), "");
        return new DerivedInput(
                watch.ofStream() ? DerivedInput.key(name) : name,
                watch.alias().text(),
                watch.template().at().position());
    }

    private FocusedProcessingInitialization initialization() {
        return new FocusedProcessingInitialization(
                duration(Kind.DUPLICATION_THRESHOLD),
                registration(Kind.POTENTIAL_LOCKED_AREA, Kind.POTENTIAL_FOCUS_AREA, Kind.INITIAL_FRAME),
                optional(Kind.PARTIAL_LA_COLLISION),
                optional(Kind.FA_COLLISION),
                syntax.all(Statement.Collision.class).stream()
                        .map(this::collisionRule)
                        .toList());
    }

    private FocusedSituationProcessing processing(StreamProcessingBuilder builder) {
        return new FocusedSituationProcessing(
                syntax.sections()
                        .getOrDefault(Section.PROCESSING, syntax.text(Kind.NAME))
                        .position(),
                duration(Kind.LOOK_BACK),
                optional(Kind.CONTEXT_INITIALIZATION),
                optional(Kind.PRE_ITERATION),
                builder,
                optional(Kind.POST_ITERATION),
                syntax.all(Statement.Publish.class).stream()
                        .map(rule -> new FocusedSituationProcessing.PublishRule(
                                names(rule.variables()), expressions.of(rule.condition())))
                        .toList(),
                syntax.all(Statement.Terminate.class).stream()
                        .map(rule -> new FocusedSituationProcessing.TerminationRule(
                                expressions.of(rule.condition()), names(rule.variables()), expressions.of(rule.keep())))
                        .toList(),
                registration(Kind.NEXT_LOCKED_AREA, Kind.NEXT_FOCUS_AREA, Kind.NEXT_FRAME),
                optional(Kind.MERGE_FUNCTION));
    }

    private IdentityRules identity() {
        return new IdentityRules(
                optional(Kind.MERGE_SURVIVOR),
                syntax.all(Statement.Split.class).stream()
                        .map(split -> new IdentityRules.Split(
                                expressions.of(split.members()),
                                split.member().name(),
                                expressions.of(split.function())))
                        .toList(),
                syntax.all(Statement.Reidentify.class).stream()
                        .map(rule -> new IdentityRules.Reidentification(
                                duration(Kind.REIDENTIFY), expressions.of(rule.function())))
                        .findFirst()
                        .orElse(null));
    }

    private RegistrationQuery registration(Kind locked, Kind focus, Kind frameKind) {
        Statement.Frame frame = (Statement.Frame) syntax.first(frameKind).orElseThrow();
        return new RegistrationQuery(
                required(locked), required(focus), expressions.of(frame.start()), expressions.of(frame.duration()));
    }

    private CollisionRule collisionRule(Statement.Collision rule) {
        List<OverlapCondition> conditions = rule.conditions().stream()
                .map(overlap -> new OverlapCondition(
                        overlap.locked(),
                        overlap.comparison(),
                        new BigDecimal(String.valueOf(template.constant(overlap.percentage())))))
                .toList();
        return new CollisionRule(
                Collections.unmodifiableSet(EnumSet.copyOf(rule.actions())),
                (collision, nodes) -> conditions.stream().allMatch(condition -> condition.matches(collision, nodes)));
    }

    private Duration duration(Kind kind) {
        return syntax.value(kind)
                .map(value -> Duration.ofMillis(Times.millis(template.constant(value))))
                .orElse(Duration.ZERO);
    }

    private Expression required(Kind kind) {
        return expressions.of(syntax.value(kind).orElseThrow());
    }

    private @Nullable Expression optional(Kind kind) {
        return syntax.value(kind).map(expressions::of).orElse(null);
    }

    private static List<String> names(List<Value.Variable> variables) {
        return variables.stream().map(Value.Variable::name).distinct().toList();
    }
}
