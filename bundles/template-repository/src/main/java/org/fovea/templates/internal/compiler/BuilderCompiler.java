package org.fovea.templates.internal.compiler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.Snippet;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.Expression;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.StreamProcessingBuilder;
import org.fovea.templates.internal.rules.Build;
import org.fovea.templates.internal.rules.Holds;
import org.fovea.templates.internal.rules.RuleCompiler;
import org.fovea.templates.internal.rules.SptlRule;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Values;
import org.jspecify.annotations.Nullable;

/** Turns a builder's operations into steps that make rule instances. */
final class BuilderCompiler {
    private final Statement.Builder builder;
    private final Expressions expressions;
    private final RuleCompiler rules;
    private final StreamCatalog streams;
    private final List<DerivedInput> derived;

    private interface Step {
        void run(Build build);
    }

    BuilderCompiler(
            Statement.Builder builder,
            Expressions expressions,
            RuleCompiler rules,
            StreamCatalog streams,
            List<DerivedInput> derived) {
        this.builder = builder;
        this.expressions = expressions;
        this.rules = rules;
        this.streams = streams;
        this.derived = derived;
    }

    StreamProcessingBuilder compile() {
        Step all = block(builder.operations(), new HashMap<>(Holds.RESERVED));
        return context -> {
            Build build = new Build(context.fork(), streams, derived);
            all.run(build);
            return build.instances();
        };
    }

    private Step block(List<Operation> operations, Map<String, Holds> known) {
        List<Step> steps = new ArrayList<>();
        operations.forEach(operation -> steps.add(step(operation, known)));
        return build -> steps.forEach(step -> step.run(build));
    }

    private Step step(Operation operation, Map<String, Holds> known) {
        if (operation instanceof Operation.Lookup lookup) {
            known.put(lookup.target().name(), Holds.ANSWER);
            return assign(lookup.target(), expressions.of(lookup.query()));
        }
        if (operation instanceof Operation.SetOperation set) {
            boolean nodes = known.get(set.left().name()) == Holds.NODES
                    && (!set.operator().equals("+") || known.get(set.right().name()) == Holds.NODES);
            known.put(set.target().name(), nodes ? Holds.NODES : Holds.ANSWER);
            return assign(set.target(), combination(set));
        }
        if (operation instanceof Operation.ForEach loop) {
            return loop(loop, known);
        }
        if (operation instanceof Operation.Conditional conditional) {
            return choice(conditional, known);
        }
        SptlRule rule =
                rules.compile((Operation.Rule) operation, builder.kind() == Kind.INDICATION_BUILDER ? 1 : 3, known);
        return build -> build.add(
                Objects.requireNonNull(rule, "a faulty template is never run").instantiate(build));
    }

    private static Step assign(Value.Variable target, Expression value) {
        return build -> build.context().set(target.name(), value.evaluate(build.context()));
    }

    private Expression combination(Operation.SetOperation operation) {
        Expression left = expressions.of(operation.left());
        Expression right = expressions.of(operation.right());
        return Expressions.at(operation.target().at(), context -> {
            Set<Object> result = new LinkedHashSet<>(Values.members(left.evaluate(context)));
            Set<Object> other = new LinkedHashSet<>(Values.members(right.evaluate(context)));
            switch (operation.operator()) {
                case "+" -> result.addAll(other);
                case "-" -> result.removeAll(other);
                default -> result.retainAll(other);
            }
            return Values.setOf(result);
        });
    }

    private Step loop(Operation.ForEach loop, Map<String, Holds> known) {
        String element = loop.element().name();
        Snippet grouping = loop.grouping();
        boolean overNodes = known.get(loop.source().name()) == Holds.NODES;
        Map<String, Holds> inner = new HashMap<>(known);
        if (grouping == null) {
            inner.put(element, overNodes ? Holds.NODE : Holds.ANYTHING);
        } else {
            inner.put(element, overNodes ? Holds.NODES : Holds.ANSWER);
        }
        Expression members = expressions.of(loop.source());
        Expression source = grouping == null
                ? members
                : Expressions.at(grouping, context -> groups(members.evaluate(context), grouping.text(), context));
        Step body = block(loop.body(), inner);
        return build -> {
            ProcessingContext context = build.context();
            boolean shadows = context.has(element);
            Object outer = shadows ? context.get(element) : null;
            for (Object member : Values.members(source.evaluate(context))) {
                context.set(element, member);
                body.run(build);
            }
            if (shadows) {
                context.set(element, outer);
            }
        };
    }

    /** Members with equal answers form a group. Groups go by their first member. */
    private static List<Set<?>> groups(@Nullable Object members, String query, ProcessingContext context) {
        Map<Set<Object>, List<Object>> groups = new LinkedHashMap<>();
        for (Object member : Values.setOf(Values.members(members))) {
            Set<Object> answer = context.querySet(query, Collections.singletonMap(Operation.ForEach.MEMBER, member));
            groups.computeIfAbsent(answer, first -> new ArrayList<>()).add(member);
        }
        return groups.values().stream().<Set<?>>map(Values::setOf).toList();
    }

    private Step choice(Operation.Conditional conditional, Map<String, Holds> known) {
        List<Expression> conditions = new ArrayList<>();
        List<Step> bodies = new ArrayList<>();
        for (Operation.Branch branch : conditional.branches()) {
            conditions.add(expressions.of(branch.condition()));
            bodies.add(block(branch.body(), known));
        }
        bodies.add(block(conditional.otherwise(), known));
        return build -> {
            int taken = 0;
            while (taken < conditions.size() && !conditions.get(taken).holds(build.context())) {
                taken++;
            }
            bodies.get(taken).run(build);
        };
    }
}
