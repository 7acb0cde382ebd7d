package org.fovea.knowledge.internal.graph;

import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;

/** The namespaces that need no declaration, and the terms that the runtime itself reads. */
public final class Vocabulary {
    public static final String RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
    public static final String RDFS = "http://www.w3.org/2000/01/rdf-schema#";
    public static final String XSD = "http://www.w3.org/2001/XMLSchema#";
    public static final String MODEL = "urn:fovea:model#";
    public static final String SMARTGRID = "urn:fovea:smartgrid#";
    public static final String TELCO = "urn:fovea:telco#";
    public static final String FIRE = "urn:fovea:fire#";
    /** The rows of plain tables. */
    public static final String NODE = "urn:fovea:node#";
    /** The columns, types and measurements of plain tables that no vocabulary has. */
    public static final String TABLE = "urn:fovea:table#";

    /** Relative IRIs resolve against this rather than a file's path, so that moving a file renames nothing. */
    public static final String BASE = "file:///";

    public static final Node TYPE = NodeFactory.createURI(RDF + "type");
    public static final Node PROVIDES_MEASUREMENT = NodeFactory.createURI(MODEL + "providesMeasurement");
    public static final Node ALIAS = NodeFactory.createURI(MODEL + "alias");

    private Vocabulary() {}
}
