package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpConditional;
import org.apache.jena.sparql.algebra.op.OpDisjunction;
import org.apache.jena.sparql.algebra.op.OpDistinct;
import org.apache.jena.sparql.algebra.op.OpExtendAssign;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.op.OpProject;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpSequence;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.op.OpUnion;
import org.apache.jena.sparql.core.BasicPattern;
import org.apache.jena.sparql.core.Substitute;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBuilder;
import org.apache.jena.sparql.engine.optimizer.reorder.ReorderLib;
import org.apache.jena.sparql.expr.Expr;
import org.fovea.knowledge.internal.graph.Vocabulary;
import org.fovea.knowledge.internal.spatial.Positions;
import org.fovea.knowledge.internal.spatial.Search;
import org.fovea.knowledge.internal.spatial.Searcher;

/**
 * Makes a {@link DirectPlan} of an optimised plan whose operators all work on one solution at a time: triples,
 * searches, FILTER, BIND, UNION and OPTIONAL. Whether that is valid for a query has been decided by Jena's optimiser.
 */
final class DirectPlanner {
    /** A step that does not know its successor yet. */
    private interface Link extends UnaryOperator<Step> {}

    private final Positions positions;
    private final Map<Node, Integer> slots = new LinkedHashMap<>();
    private int tallies;
    private boolean supported = true;

    private DirectPlanner(Positions positions) {
        this.positions = positions;
    }

    /** Empty if the plan has any other operator. */
    static Optional<DirectPlan> translate(Op plan, Positions positions) {
        Var value = Var.alloc(QueryText.VALUE);
        boolean distinct = plan instanceof OpDistinct outer
                && outer.getSubOp() instanceof OpProject inner
                && inner.getVars().equals(List.of(value));
        Op selection = distinct ? ((OpDistinct) plan).getSubOp() : plan;
        Op pattern = selection instanceof OpProject project ? project.getSubOp() : selection;
        DirectPlanner planner = new DirectPlanner(positions);
        Step first = planner.link(pattern, new HashSet<>()).apply(new Steps.Collect(planner.slot(value)));
        return Optional.of(new DirectPlan(first, List.copyOf(planner.slots.keySet()), planner.tallies, distinct))
                .filter(direct -> planner.supported);
    }

    /** Adds the operator's variables to those that may be bound. */
    private Link link(Op op, Set<Var> bound) {
        List<Link> links = new ArrayList<>();
        if (op instanceof OpBGP triples) {
            ordered(triples.getPattern(), bound).forEach(triple -> links.add(match(triple, bound)));
        } else if (op instanceof OpSequence sequence) {
            sequence.getElements().forEach(element -> links.add(link(element, bound)));
        } else if (op instanceof OpUnion union) {
            links.add(union(List.of(union.getLeft(), union.getRight()), bound));
        } else if (op instanceof OpDisjunction union) {
            links.add(union(union.getElements(), bound));
        } else if (op instanceof OpConditional optional) {
            links.add(link(optional.getLeft(), bound));
            links.add(option(link(optional.getRight(), bound), tallies++));
        } else if (op instanceof OpFilter filter) {
            links.add(link(filter.getSubOp(), bound));
            filter.getExprs().forEach(condition -> links.add(next -> new Steps.Filter(condition, next)));
        } else if (op instanceof OpExtendAssign binds) {
            links.add(link(binds.getSubOp(), bound));
            binds.getVarExprList().forEachVarExpr((variable, value) -> links.add(bind(variable, value, bound)));
        } else if (op instanceof OpPropFunc call) {
            links.add(link(call.getSubOp(), bound));
            links.add(search(call, bound));
        } else {
            supported &= op instanceof OpTable table && table.isJoinIdentity();
        }
        return next -> chain(links, next);
    }

    private static Step chain(List<Link> links, Step last) {
        Step step = last;
        for (int i = links.size() - 1; i >= 0; i--) {
            step = links.get(i).apply(step);
        }
        return step;
    }

    /** In Jena's order, for which it matters only whether a variable has a value. */
    private static BasicPattern ordered(BasicPattern triples, Set<Var> bound) {
        if (triples.size() < 2) {
            return triples;
        }
        BindingBuilder anyValues = Binding.builder();
        bound.forEach(variable -> anyValues.add(variable, Vocabulary.PROVIDES_MEASUREMENT));
        return ReorderLib.fixed()
                .reorderIndexes(Substitute.substitute(triples, anyValues.build()))
                .reorder(triples);
    }

    private Link match(Triple triple, Set<Var> bound) {
        int subject = binding(triple.getSubject(), bound);
        int predicate = binding(triple.getPredicate(), bound);
        int object = binding(triple.getObject(), bound);
        return next -> new Steps.Match(subject, predicate, object, next);
    }

    private Link union(List<Op> branches, Set<Var> bound) {
        Set<Var> before = Set.copyOf(bound);
        List<Link> links = new ArrayList<>();
        for (Op branch : branches) {
            Set<Var> own = new HashSet<>(before);
            links.add(link(branch, own));
            bound.addAll(own);
        }
        return next ->
                new Steps.Union(links.stream().map(link -> link.apply(next)).toList());
    }

    private static Link option(Link pattern, int tally) {
        return next -> new Steps.Option(tally, pattern.apply(new Steps.Tally(tally, next)), next);
    }

    private Link bind(Var variable, Expr expression, Set<Var> bound) {
        int slot = binding(variable, bound);
        return next -> new Steps.Bind(slot, expression, next);
    }

    private Link search(OpPropFunc call, Set<Var> bound) {
        Optional<Search> search = Search.withIri(call.getProperty().getURI());
        if (search.isEmpty()
                || call.getSubjectArgs().isList()
                || !call.getObjectArgs().isList()) {
            supported = false;
            return next -> next;
        }
        List<Integer> arguments =
                call.getObjectArgs().getArgList().stream().map(this::slot).toList();
        int subject = binding(call.getSubjectArgs().getArg(), bound);
        return next -> new Steps.Search(new Searcher(search.get(), positions), subject, arguments, next);
    }

    private int binding(Node term, Set<Var> bound) {
        if (term instanceof Var variable) {
            bound.add(variable);
        }
        return slot(term);
    }

    private int slot(Node term) {
        supported &= term instanceof Var || term.isConcrete();
        return slots.computeIfAbsent(term, first -> slots.size());
    }
}
