package org.fovea.knowledge.internal.spatial;

import java.util.Arrays;
import java.util.Optional;
import org.fovea.knowledge.internal.graph.Vocabulary;

/** The spatial property functions, as in {@code ?VALUE fsp:withinDistance (?centre 250)}. */
public enum Search {
    WITHIN_DISTANCE("withinDistance", "(centre metres)", 1),
    WITHIN_BOX("withinBox", "(centre degrees) or (centre latDegrees lonDegrees)", 2),
    NEAREST("nearest", "(centre count)", 1);

    private final String localName;
    private final String arguments;
    private final int mostSizes;

    Search(String localName, String arguments, int mostSizes) {
        this.localName = localName;
        this.arguments = arguments;
        this.mostSizes = mostSizes;
    }

    public static Optional<Search> withIri(String iri) {
        return Arrays.stream(values())
                .filter(search -> search.iri().equals(iri))
                .findFirst();
    }

    public String iri() {
        return Vocabulary.MODEL + localName;
    }

    /** Whether a list of this length can be a centre, which takes one or two places, and the sizes. */
    public boolean takes(int argumentCount) {
        return argumentCount >= 2 && argumentCount <= 2 + mostSizes;
    }

    public String usage() {
        return "fsp:" + localName + " takes " + arguments
                + ", where the centre is a node, or a latitude and a longitude";
    }

    int mostSizes() {
        return mostSizes;
    }
}
