package org.fovea.knowledge.internal.query;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.function.FunctionFactory;
import org.apache.jena.sparql.function.FunctionRegistry;
import org.apache.jena.sparql.function.library.localname;
import org.apache.jena.sparql.function.library.namespace;
import org.apache.jena.sparql.function.library.sqrt;
import org.apache.jena.sparql.pfunction.PropertyFunctionFactory;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.fovea.knowledge.internal.graph.Vocabulary;
import org.fovea.knowledge.internal.spatial.DistanceFunction;
import org.fovea.knowledge.internal.spatial.Positions;
import org.fovea.knowledge.internal.spatial.Search;
import org.fovea.knowledge.internal.spatial.SearchFunction;
import org.jspecify.annotations.Nullable;

/** The functions that a query may call. Jena's own registries would load any class that an IRI names. */
final class SparqlFunctions {
    /** These depend on the machine's time zone or locale, or call a function by its name. */
    private static final Pattern UNREPEATABLE = Pattern.compile("#(apply|adjust-|implicit-|format-|collation)");

    private static final Map<String, FunctionFactory> STANDARD = standard();

    private SparqlFunctions() {}

    static Set<String> names() {
        Set<String> names = new TreeSet<>(STANDARD.keySet());
        names.add(DistanceFunction.IRI);
        return names;
    }

    static FunctionRegistry functions(Positions positions) {
        Map<String, FunctionFactory> functions = new HashMap<>(STANDARD);
        functions.put(DistanceFunction.IRI, iri -> new DistanceFunction(positions));
        return new FunctionRegistry() {
            @Override
            public @Nullable FunctionFactory get(String iri) {
                return functions.get(iri);
            }
        };
    }

    static PropertyFunctionRegistry propertyFunctions(Positions positions) {
        Map<String, PropertyFunctionFactory> functions = new HashMap<>();
        PropertyFunctionRegistry standard = PropertyFunctionRegistry.get();
        standard.keys().forEachRemaining(iri -> functions.put(iri, standard.get(iri)));
        for (Search search : Search.values()) {
            functions.put(search.iri(), iri -> new SearchFunction(search, positions));
        }
        return new PropertyFunctionRegistry() {
            @Override
            public boolean manages(String iri) {
                return functions.containsKey(iri);
            }

            @Override
            public boolean isRegistered(String iri) {
                return manages(iri);
            }

            @Override
            public @Nullable PropertyFunctionFactory get(String iri) {
                return functions.get(iri);
            }
        };
    }

    private static Map<String, FunctionFactory> standard() {
        Map<String, FunctionFactory> functions = new HashMap<>();
        List<String> namespaces = List.of(Vocabulary.XSD, ARQConstants.fnPrefix, ARQConstants.mathPrefix);
        FunctionRegistry registry = FunctionRegistry.get();
        registry.keys().forEachRemaining(iri -> {
            if (namespaces.stream().anyMatch(iri::startsWith)
                    && !UNREPEATABLE.matcher(iri).find()) {
                functions.put(iri, registry.get(iri));
            }
        });
        functions.put(ARQConstants.ARQFunctionLibraryURI + "localname", iri -> new localname());
        functions.put(ARQConstants.ARQFunctionLibraryURI + "namespace", iri -> new namespace());
        functions.put(ARQConstants.ARQFunctionLibraryURI + "sqrt", iri -> new sqrt());
        return Map.copyOf(functions);
    }
}
