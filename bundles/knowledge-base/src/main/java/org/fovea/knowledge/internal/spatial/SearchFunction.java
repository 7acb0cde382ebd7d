package org.fovea.knowledge.internal.spatial;

import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.engine.iterator.QueryIterPlainWrapper;
import org.apache.jena.sparql.pfunction.PFuncSimpleAndList;
import org.apache.jena.sparql.pfunction.PropFuncArg;
import org.apache.jena.sparql.util.IterLib;
import org.fovea.api.knowledge.Position;
import org.fovea.api.source.TemplateException;

/** Runs a {@link Search} for SPARQL. A node without a position has no neighbours and is nobody's neighbour. */
public final class SearchFunction extends PFuncSimpleAndList {
    private final Search search;
    private final Positions positions;

    public SearchFunction(Search search, Positions positions) {
        this.search = search;
        this.positions = positions;
    }

    @Override
    public QueryIterator execEvaluated(
            Binding binding, Node subject, Node predicate, PropFuncArg object, ExecutionContext context) {
        List<Node> arguments = object.getArgList();
        for (Node argument : arguments) {
            if (argument.isVariable()) {
                throw new TemplateException(argument + " needs a value before the spatial search that uses it");
            }
        }
        Node first = arguments.get(0);
        boolean coordinates = first.isLiteral() && first.getLiteralValue() instanceof Number;
        double[] sizes = sizes(arguments.subList(coordinates ? 2 : 1, arguments.size()));
        Position centre = coordinates ? position(first, arguments.get(1)) : positions.of(first);
        if (centre == null) {
            return IterLib.noResults(context);
        }
        if (!subject.isVariable()) {
            return finds(subject, first, centre, sizes) ? IterLib.result(binding, context) : IterLib.noResults(context);
        }
        return QueryIterPlainWrapper.create(
                find(first, centre, sizes).stream()
                        .map(node -> BindingFactory.binding(binding, Var.alloc(subject), node))
                        .iterator(),
                context);
    }

    private List<Node> find(Node centreNode, Position centre, double[] sizes) {
        return switch (search) {
            case WITHIN_DISTANCE -> positions.index().withinDistance(centre, sizes[0]);
            case WITHIN_BOX -> positions.index().withinBox(centre, sizes[0], sizes[sizes.length - 1]);
            case NEAREST -> positions.index().nearest(centre, centreNode, (int) sizes[0]);
        };
    }

    private boolean finds(Node node, Node centreNode, Position centre, double[] sizes) {
        Position position = positions.of(node);
        return position != null
                && switch (search) {
                    case WITHIN_DISTANCE -> SpatialIndex.inCircle(position, centre, sizes[0]);
                    case WITHIN_BOX -> SpatialIndex.inBox(position, centre, sizes[0], sizes[sizes.length - 1]);
                    case NEAREST -> find(centreNode, centre, sizes).contains(node);
                };
    }

    private double[] sizes(List<Node> terms) {
        if (terms.isEmpty() || terms.size() > search.mostSizes()) {
            throw new TemplateException(search.usage());
        }
        for (Node term : terms) {
            double size = Positions.number(term);
            if (size < 0 || !Double.isFinite(size)) {
                throw new TemplateException("a spatial search needs a size of 0 or more, but got " + show(term));
            }
        }
        return terms.stream().mapToDouble(Positions::number).toArray();
    }

    private static Position position(Node lat, Node lon) {
        Position position = new Position(Positions.number(lat), Math.IEEEremainder(Positions.number(lon), 360));
        if (Math.abs(position.lat()) <= 90 && Double.isFinite(position.lon())) {
            return position;
        }
        throw new TemplateException(show(lat) + " and " + show(lon) + " are not a latitude and a longitude");
    }

    private static String show(Node term) {
        return term.isLiteral() ? term.getLiteralLexicalForm() : term.toString();
    }
}
