package org.fovea.templates.internal.parser;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.CollisionRule;
import org.fovea.api.template.Variables;
import org.fovea.templates.internal.grammar.SptlLexer;
import org.fovea.templates.internal.grammar.SptlParser;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Section;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/** Turns ANTLR's parse tree into the syntax tree, leaving out statements with syntax errors. */
final class TreeBuilder {
    private static final Map<Integer, Kind> KINDS = Map.ofEntries(
            Map.entry(SptlLexer.NAME, Kind.NAME),
            Map.entry(SptlLexer.SPARQL, Kind.SPARQL_PREFIX),
            Map.entry(SptlLexer.DROOLS, Kind.DROOLS_PREFIX),
            Map.entry(SptlLexer.PARAMETER, Kind.PARAMETER),
            Map.entry(SptlLexer.INDICATION_BUILDER, Kind.INDICATION_BUILDER),
            Map.entry(SptlLexer.DUPLICATION_THRESHOLD, Kind.DUPLICATION_THRESHOLD),
            Map.entry(SptlLexer.POTENTIAL_LOCKED_AREA, Kind.POTENTIAL_LOCKED_AREA),
            Map.entry(SptlLexer.POTENTIAL_FOCUS_AREA, Kind.POTENTIAL_FOCUS_AREA),
            Map.entry(SptlLexer.INITIAL_TIME_FRAME, Kind.INITIAL_FRAME),
            Map.entry(SptlLexer.PARTIAL_LA_COLLISION, Kind.PARTIAL_LA_COLLISION),
            Map.entry(SptlLexer.FA_COLLISION, Kind.FA_COLLISION),
            Map.entry(SptlLexer.COLLISION_ACTION, Kind.COLLISION_ACTION),
            Map.entry(SptlLexer.LOOK_BACK, Kind.LOOK_BACK),
            Map.entry(SptlLexer.CONTEXT_INITIALIZATION, Kind.CONTEXT_INITIALIZATION),
            Map.entry(SptlLexer.PRE_ITERATION, Kind.PRE_ITERATION),
            Map.entry(SptlLexer.PRE_ITERATION_PROCESSING, Kind.PRE_ITERATION),
            Map.entry(SptlLexer.ITERATION_BUILDER, Kind.ITERATION_BUILDER),
            Map.entry(SptlLexer.POST_ITERATION, Kind.POST_ITERATION),
            Map.entry(SptlLexer.POST_ITERATION_PROCESSING, Kind.POST_ITERATION),
            Map.entry(SptlLexer.PUBLISH, Kind.PUBLISH),
            Map.entry(SptlLexer.TERMINATE, Kind.TERMINATE),
            Map.entry(SptlLexer.NEXT_LOCKED_AREA, Kind.NEXT_LOCKED_AREA),
            Map.entry(SptlLexer.NEXT_FOCUS_AREA, Kind.NEXT_FOCUS_AREA),
            Map.entry(SptlLexer.NEXT_TIME_FRAME, Kind.NEXT_FRAME),
            Map.entry(SptlLexer.WATCH, Kind.WATCH),
            Map.entry(SptlLexer.REIDENTIFY, Kind.REIDENTIFY),
            Map.entry(SptlLexer.SPLIT, Kind.SPLIT),
            Map.entry(SptlLexer.MERGE_SURVIVOR, Kind.MERGE_SURVIVOR),
            Map.entry(SptlLexer.MERGE_FUNCTION, Kind.MERGE_FUNCTION));

    private final Tokens tokens;
    private final Diagnostics diagnostics;
    private final ValueReader values;
    private final OperationReader operations;
    private final boolean bracesAreSound;
    private final Map<Section, Snippet> sections = new EnumMap<>(Section.class);
    private final List<Statement> statements = new ArrayList<>();

    TreeBuilder(Tokens tokens, Diagnostics diagnostics, boolean bracesAreSound) {
        this.tokens = tokens;
        this.diagnostics = diagnostics;
        this.values = new ValueReader(tokens, diagnostics);
        this.operations = new OperationReader(tokens, diagnostics, values);
        this.bracesAreSound = bracesAreSound;
    }

    TemplateSyntax build(SourceFile source, SptlParser.TemplateContext template) {
        for (ParseTree child : template.children) {
            if (child instanceof SptlParser.PhaseContext phase) {
                add(phase);
            } else if (child instanceof SptlParser.StatementContext statement) {
                add(statement, Section.PREAMBLE);
            }
        }
        return new TemplateSyntax(source, sections, statements, tokens.lostText());
    }

    private void add(SptlParser.PhaseContext phase) {
        Section section = switch (phase.getStart().getType()) {
            case SptlLexer.INDICATION -> Section.INDICATION;
            case SptlLexer.PROCESSING -> Section.PROCESSING;
            default -> Section.INITIALIZATION;
        };
        Snippet at = tokens.at(phase.getStart());
        if (sections.putIfAbsent(section, at) != null) {
            diagnostics.error(
                    at, "repeated-statement", "there is already a " + section.title() + " block", "join the two");
        }
        phase.statement().forEach(statement -> add(statement, section));
    }

    private void add(SptlParser.StatementContext context, Section place) {
        if (context.exception != null) {
            return;
        }
        Statement statement = context instanceof SptlParser.LooseContext loose
                ? loose(loose.operation(), place)
                : statement(
                        context,
                        Objects.requireNonNull(KINDS.get(context.getStart().getType())));
        if (statement == null) {
            return;
        }
        Kind kind = statement.kind();
        if (!kind.mayStandIn(place) && bracesAreSound) {
            String message = kind.keyword() + " does not belong in " + place.title();
            diagnostics.error(
                    statement.at(),
                    "misplaced-statement",
                    message,
                    "move it to " + kind.section().title());
        }
        statements.add(statement);
    }

    private @Nullable Statement loose(SptlParser.OperationContext operation, Section place) {
        if (operation.exception != null) {
            return null;
        }
        Snippet at = tokens.at(operation.getStart());
        SptlParser.QueryContext query = operation.getRuleContext(SptlParser.QueryContext.class, 0);
        if (query != null && at.text().equals(Variables.INDICATION_NODES)) {
            return new Statement.Setting(Kind.INDICATION_NODES, at, values.query(query));
        }
        tokens.lose(tokens.between(operation.getStart(), operation.getStop()).text());
        if (query != null && place == Section.INDICATION) {
            String hint = "name it $$indicationNodes, or move it into the builder";
            diagnostics.error(at, "misplaced-statement", "only $$indicationNodes can be set here", hint);
            tokens.lose(Variables.INDICATION_NODES);
        } else if (bracesAreSound) {
            Kind builder = place == Section.PROCESSING ? Kind.ITERATION_BUILDER : Kind.INDICATION_BUILDER;
            diagnostics.error(
                    at,
                    "misplaced-statement",
                    "this statement belongs in a builder",
                    "move it into " + builder.example());
        }
        return null;
    }

    private Statement statement(SptlParser.StatementContext context, Kind kind) {
        Snippet at = tokens.at(context.getStart());
        if (context instanceof SptlParser.PrefixContext prefix) {
            Snippet content = Texts.plainSpaces(tokens.content(prefix.body));
            return new Statement.Setting(kind, at, new Value.Text(tokens.at(prefix.body), content));
        }
        if (context instanceof SptlParser.ParameterContext parameter) {
            return new Statement.Parameter(
                    kind, at, values.variable(parameter.VARIABLE()), values.value(parameter.value()));
        }
        if (context instanceof SptlParser.BuilderContext builder) {
            return new Statement.Builder(kind, at, operations.block(builder.block()));
        }
        if (context instanceof SptlParser.FrameContext frame) {
            return new Statement.Frame(kind, at, values.value(frame.value(0)), values.value(frame.value(1)));
        }
        if (context instanceof SptlParser.CollisionContext collision) {
            return new Statement.Collision(
                    kind,
                    at,
                    collision.action().stream().map(TreeBuilder::action).collect(Collectors.toSet()),
                    collision.overlap().stream().map(this::overlap).toList());
        }
        if (context instanceof SptlParser.PublishContext publish) {
            return new Statement.Publish(
                    kind, at, values.variables(publish.variables()), values.value(publish.value()));
        }
        if (context instanceof SptlParser.TerminateContext rule) {
            Value keep = rule.keep == null ? new Value.Constant(at, false, false) : values.value(rule.keep);
            return new Statement.Terminate(
                    kind, at, values.value(rule.condition), values.variables(rule.variables()), keep);
        }
        if (context instanceof SptlParser.WatchContext watch) {
            return new Statement.Watch(
                    kind,
                    at,
                    watch.STREAM() != null,
                    values.value(watch.value()),
                    tokens.at(watch.identifier().getStart()));
        }
        if (context instanceof SptlParser.ReidentifyContext rule) {
            return new Statement.Reidentify(kind, at, values.value(rule.within), values.value(rule.function));
        }
        if (context instanceof SptlParser.SplitContext split) {
            return new Statement.Split(
                    kind,
                    at,
                    values.value(split.members),
                    values.variable(split.VARIABLE()),
                    values.value(split.function));
        }
        return new Statement.Setting(kind, at, values.value(context.getRuleContext(SptlParser.ValueContext.class, 0)));
    }

    private static CollisionRule.Action action(SptlParser.ActionContext action) {
        return CollisionRule.Action.valueOf(
                SptlLexer.VOCABULARY.getSymbolicName(action.getStart().getType()));
    }

    private Statement.Overlap overlap(SptlParser.OverlapContext overlap) {
        boolean locked = overlap.getStart().getType() == SptlLexer.LA;
        if (overlap.VARIABLE() != null) {
            return new Statement.Overlap(locked, overlap.comparison.getText(), values.variable(overlap.VARIABLE()));
        }
        Token number = overlap.NUMBER().getSymbol();
        return new Statement.Overlap(
                locked, overlap.comparison.getText(), values.number(tokens.at(number), number.getText()));
    }
}
