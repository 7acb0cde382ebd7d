package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.algebra.Algebra;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.TransformCopy;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.expr.E_Function;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprFunction0;
import org.apache.jena.sparql.expr.ExprFunctionN;
import org.apache.jena.sparql.expr.ExprList;
import org.apache.jena.sparql.expr.ExprTransformCopy;
import org.apache.jena.sparql.util.graph.GNode;
import org.apache.jena.sparql.util.graph.GraphList;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.fovea.knowledge.internal.graph.Vocabulary;
import org.fovea.knowledge.internal.query.Token.Kind;
import org.fovea.knowledge.internal.spatial.Search;

/** Finds the faults that show only once a query is parsed: what it selects, and which functions it calls. */
final class AlgebraChecks {
    private final QueryText text;
    private final Query query;
    private final List<Diagnostic> found = new ArrayList<>();

    private AlgebraChecks(QueryText text, Query query) {
        this.text = text;
        this.query = query;
    }

    static List<Diagnostic> run(QueryText text, Query query) {
        AlgebraChecks checks = new AlgebraChecks(text, query);
        if (text.needsValue() && !query.getResultVars().contains(QueryText.VALUE)) {
            checks.found.add(
                    Diagnostic.error(text.source().position(), "missing-value", "the query does not select ?VALUE"));
        }
        // Unlike Jena's walkers, its transformer also enters sort keys and aggregates.
        Transformer.transform(checks.new Patterns(), checks.new Calls(), Algebra.compile(query));
        return checks.found.stream().distinct().toList();
    }

    private void checkPredicate(Triple triple, OpBGP pattern) {
        String iri = triple.getPredicate().getURI();
        Search.withIri(iri).ifPresent(search -> {
            GNode list = new GNode(pattern.getPattern(), triple.getObject());
            if (!GraphList.isListNode(list)
                    || !search.takes(GraphList.members(list).size())) {
                found.add(Diagnostic.error(positionOf(iri), "spatial-arguments", search.usage()));
            }
        });
        if (iri.startsWith("java:")) {
            unknownFunction(iri);
        }
        Set<String> modelTerms = new TreeSet<>(List.of("providesMeasurement", "id", "linkedTo", "x", "y"));
        List.of(Search.values()).forEach(search -> modelTerms.add(inModel(search.iri())));
        if (iri.startsWith(Vocabulary.MODEL) && !modelTerms.contains(inModel(iri))) {
            found.add(Diagnostic.warning(positionOf(iri), "unknown-term", "the model has no property " + inModel(iri))
                    .suggest(Spelling.didYouMean(inModel(iri), modelTerms)));
        }
    }

    private static String inModel(String iri) {
        return iri.substring(Vocabulary.MODEL.length());
    }

    private void unknownFunction(String iri) {
        List<String> known =
                SparqlFunctions.names().stream().map(query::shortForm).toList();
        String name = query.shortForm(iri);
        found.add(Diagnostic.error(positionOf(iri), "unknown-function", "there is no function " + name)
                .suggest(Spelling.didYouMean(name, known)));
    }

    /** For what the check of the words cannot see, because it is written with escapes. */
    private void forbidden(String what) {
        found.add(Diagnostic.error(text.source().position(), "sparql-forbidden", what + " is not allowed"));
    }

    private SourcePosition positionOf(String iri) {
        return text.body().stream()
                .filter(token -> token.kind() == Kind.NAME
                        ? iri.equals(query.expandPrefixedName(token.text()))
                        : token.text().equals("<" + iri + ">"))
                .findFirst()
                .map(text::positionOf)
                .orElse(text.source().position());
    }

    private final class Patterns extends TransformCopy {
        @Override
        public Op transform(OpBGP pattern) {
            for (Triple triple : pattern.getPattern()) {
                Node predicate = triple.getPredicate();
                if (predicate.isURI()) {
                    checkPredicate(triple, pattern);
                }
            }
            return pattern;
        }

        @Override
        public Op transform(OpService service, Op pattern) {
            forbidden("SERVICE");
            return service;
        }
    }

    private final class Calls extends ExprTransformCopy {
        @Override
        public Expr transform(ExprFunction0 call) {
            forbidden(call.getFunctionSymbol().getSymbol());
            return call;
        }

        @Override
        public Expr transform(ExprFunctionN call, ExprList arguments) {
            if (call instanceof E_Function named && !SparqlFunctions.names().contains(named.getFunctionIRI())) {
                unknownFunction(named.getFunctionIRI());
            }
            return call;
        }
    }
}
