package org.fovea.knowledge.internal.spatial;

import java.util.Arrays;
import java.util.List;
import org.apache.jena.graph.Node;
import org.fovea.api.knowledge.Position;
import org.fovea.api.source.TemplateException;

/** Runs a {@link Search} on a query's terms. A node without a position has no neighbours and is nobody's neighbour. */
public record Searcher(Search search, Positions positions) {
    /** The graph's numbers for all nodes found, if the subject is a variable; else for the subject, if it is found. */
    public int[] find(Node subject, List<Node> arguments) {
        for (Node argument : arguments) {
            if (argument.isVariable()) {
                throw new TemplateException(argument + " needs a value before the spatial search that uses it");
            }
        }
        Node first = arguments.get(0);
        boolean coordinates = first.isLiteral() && first.getLiteralValue() instanceof Number;
        double[] sizes = sizes(arguments.subList(coordinates ? 2 : 1, arguments.size()));
        int centreNode = positions.graph().numberOf(first);
        Position centre = coordinates ? position(first, arguments.get(1)) : positions.of(centreNode);
        if (centre == null) {
            return new int[0];
        }
        if (subject.isVariable()) {
            return find(centreNode, centre, sizes);
        }
        int node = positions.graph().numberOf(subject);
        return finds(node, centreNode, centre, sizes) ? new int[] {node} : new int[0];
    }

    private int[] find(int centreNode, Position centre, double[] sizes) {
        return switch (search) {
            case WITHIN_DISTANCE -> positions.index().withinDistance(centre, sizes[0]);
            case WITHIN_BOX -> positions.index().withinBox(centre, sizes[0], sizes[sizes.length - 1]);
            case NEAREST -> positions.index().nearest(centre, centreNode, (int) sizes[0]);
        };
    }

    private boolean finds(int node, int centreNode, Position centre, double[] sizes) {
        Position position = positions.of(node);
        return position != null
                && switch (search) {
                    case WITHIN_DISTANCE -> SpatialIndex.inCircle(position, centre, sizes[0]);
                    case WITHIN_BOX -> SpatialIndex.inBox(position, centre, sizes[0], sizes[sizes.length - 1]);
                    case NEAREST ->
                        Arrays.stream(find(centreNode, centre, sizes)).anyMatch(found -> found == node);
                };
    }

    private double[] sizes(List<Node> terms) {
        if (terms.isEmpty() || terms.size() > search.mostSizes()) {
            throw new TemplateException(search.usage());
        }
        double[] sizes = new double[terms.size()];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = Positions.number(terms.get(i));
            if (sizes[i] < 0 || !Double.isFinite(sizes[i])) {
                throw new TemplateException(
                        "a spatial search needs a size of 0 or more, but got " + show(terms.get(i)));
            }
        }
        return sizes;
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
