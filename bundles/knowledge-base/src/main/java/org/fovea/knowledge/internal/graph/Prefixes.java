package org.fovea.knowledge.internal.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Shortens IRIs to names and expands them again. Immutable. */
public final class Prefixes {
    private static final Pattern PREFIX = Pattern.compile("(\\p{L}[^:\\s<]*)?");
    private static final Prefixes DEFAULTS = new Prefixes(Map.of())
            .overriddenBy(Map.of(
                    "rdf", Vocabulary.RDF,
                    "rdfs", Vocabulary.RDFS,
                    "xsd", Vocabulary.XSD,
                    "fsp", Vocabulary.MODEL,
                    "smartgrid", Vocabulary.SMARTGRID,
                    "telco", Vocabulary.TELCO,
                    "fire", Vocabulary.FIRE,
                    "node", Vocabulary.NODE,
                    "table", Vocabulary.TABLE));

    /** In order of precedence. */
    private final Map<String, String> namespaces;

    private final List<Map.Entry<String, String>> longestFirst;

    private Prefixes(Map<String, String> namespaces) {
        this.namespaces = namespaces;
        this.longestFirst = new ArrayList<>(namespaces.entrySet());
        longestFirst.sort(Comparator.comparingInt(entry -> -entry.getValue().length()));
    }

    public static Prefixes defaults() {
        return DEFAULTS;
    }

    /** Among the given prefixes for one namespace, the first in the alphabet names it, and the empty one comes last. */
    public Prefixes overriddenBy(Map<String, String> declared) {
        Map<String, String> merged = new LinkedHashMap<>();
        declared.keySet().stream()
                .filter(prefix -> PREFIX.matcher(prefix).matches())
                .sorted(Comparator.comparing(String::isEmpty).thenComparing(Comparator.naturalOrder()))
                .forEach(prefix -> merged.put(prefix, declared.get(prefix)));
        namespaces.forEach(merged::putIfAbsent);
        return new Prefixes(merged);
    }

    public Map<String, String> namespaces() {
        return Collections.unmodifiableMap(namespaces);
    }

    /** A name that {@link #expand} turns back into the same IRI. A table's ids appear as the user typed them. */
    public String shorten(String iri) {
        for (Map.Entry<String, String> entry : longestFirst) {
            if (iri.startsWith(entry.getValue())) {
                String local = iri.substring(entry.getValue().length());
                if (!holdsPlainText(entry.getValue())) {
                    return entry.getKey() + ":" + local;
                }
                String plain = Iris.decode(local);
                if (Iris.encode(plain).equals(local)) {
                    return entry.getKey() + ":" + plain;
                }
            }
        }
        return "<" + iri + ">";
    }

    /** Null unless the text is {@code <iri>} or starts with a known prefix. */
    public @Nullable String expand(String name) {
        if (name.length() > 2 && name.startsWith("<") && name.endsWith(">")) {
            return name.substring(1, name.length() - 1);
        }
        int colon = name.indexOf(':');
        String namespace = colon < 0 ? null : namespaces.get(name.substring(0, colon));
        if (namespace == null) {
            return null;
        }
        String local = name.substring(colon + 1);
        return namespace + (holdsPlainText(namespace) ? Iris.encode(local) : local);
    }

    private static boolean holdsPlainText(String namespace) {
        return namespace.equals(Vocabulary.NODE) || namespace.equals(Vocabulary.TABLE);
    }
}
