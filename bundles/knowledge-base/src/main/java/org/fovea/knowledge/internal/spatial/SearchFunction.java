package org.fovea.knowledge.internal.spatial;

import java.util.Arrays;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.engine.iterator.QueryIterPlainWrapper;
import org.apache.jena.sparql.pfunction.PFuncSimpleAndList;
import org.apache.jena.sparql.pfunction.PropFuncArg;

/** A {@link Search} as a property function of Jena's. */
public final class SearchFunction extends PFuncSimpleAndList {
    private final Searcher searcher;
    private final Positions positions;

    public SearchFunction(Search search, Positions positions) {
        this.searcher = new Searcher(search, positions);
        this.positions = positions;
    }

    @Override
    public QueryIterator execEvaluated(
            Binding binding, Node subject, Node predicate, PropFuncArg object, ExecutionContext context) {
        return QueryIterPlainWrapper.create(
                Arrays.stream(searcher.find(subject, object.getArgList()))
                        .mapToObj(positions.graph()::term)
                        .map(node -> subject.isVariable()
                                ? BindingFactory.binding(binding, Var.alloc(subject), node)
                                : binding)
                        .iterator(),
                context);
    }
}
