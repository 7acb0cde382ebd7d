package org.fovea.knowledge.internal.query;

import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpPath;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.core.BasicPattern;
import org.apache.jena.sparql.core.TriplePath;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.iterator.QueryIterNullIterator;
import org.apache.jena.sparql.engine.main.OpExecutor;
import org.apache.jena.sparql.pfunction.PropFuncArg;

/** Jena's executor, which here puts a call's arguments into each pattern of a plan as it comes to it. */
final class PlanExecutor extends OpExecutor {
    private final Arguments arguments;

    PlanExecutor(ExecutionContext execution) {
        super(execution);
        this.arguments = Arguments.of(execution.getContext());
    }

    @Override
    protected QueryIterator execute(OpBGP triples, QueryIterator input) {
        BasicPattern filled = new BasicPattern();
        for (Triple triple : triples.getPattern()) {
            filled.add(Triple.create(fill(triple.getSubject()), fill(triple.getPredicate()), fill(triple.getObject())));
        }
        return super.execute(new OpBGP(filled), input);
    }

    @Override
    protected QueryIterator execute(OpPath step, QueryIterator input) {
        TriplePath path = step.getTriplePath();
        return super.execute(
                new OpPath(new TriplePath(fill(path.getSubject()), path.getPath(), fill(path.getObject()))), input);
    }

    @Override
    protected QueryIterator execute(OpPropFunc call, QueryIterator input) {
        return super.execute(
                new OpPropFunc(
                        call.getProperty(), fill(call.getSubjectArgs()), fill(call.getObjectArgs()), call.getSubOp()),
                input);
    }

    @Override
    protected QueryIterator execute(OpJoin join, QueryIterator input) {
        return started(super.execute(join, input));
    }

    @Override
    protected QueryIterator execute(OpLeftJoin join, QueryIterator input) {
        return started(super.execute(join, input));
    }

    /** Jena 5.6 fails on closing a hash join that it has not read from, as it does when the other side is empty. */
    private QueryIterator started(QueryIterator join) {
        return join.hasNext() ? join : QueryIterNullIterator.create(execCxt);
    }

    private PropFuncArg fill(PropFuncArg terms) {
        return terms.isList()
                ? new PropFuncArg(terms.getArgList().stream().map(this::fill).toList())
                : new PropFuncArg(fill(terms.getArg()));
    }

    private Node fill(Node term) {
        return arguments.valueOf(term);
    }
}
