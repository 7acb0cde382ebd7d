package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.jena.atlas.lib.InternalErrorException;
import org.apache.jena.graph.Node;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.core.Var;
import org.fovea.api.model.Area;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.TemplateException;
import org.fovea.knowledge.internal.graph.Terms;
import org.jspecify.annotations.Nullable;

/**
 * Answers a template's queries. Knowledge never changes, so each member of a collection is asked about once, and an
 * area that moves costs only its new nodes. Any thread.
 */
public final class Selector {
    private static final int MAX_COMBINATIONS = 10_000_000;
    private static final int CACHED_QUERIES = 500;
    /** Counted in references, which comes to some 16 MB a generation. */
    private static final int CACHED_VALUES = 4_000_000;

    private static final int ENTRY_OVERHEAD = 40;

    /** The values that a placeholder, a variable or both of one name take in turn. */
    private record Input(List<String> variables, String label, List<Object> members) {}

    private record Question(CompiledQuery query, List<List<String>> variables, List<Object> values) {}

    private final QueryCompiler compiler;
    private final QueryRunner runner;
    private final Terms terms;
    private final BoundedCache<String, CompiledQuery> queries = new BoundedCache<>(CACHED_QUERIES, query -> 1);
    private final BoundedCache<Question, List<Object>> answers =
            new BoundedCache<>(CACHED_VALUES, answer -> answer.size() + ENTRY_OVERHEAD);

    public Selector(QueryCompiler compiler, QueryRunner runner, Terms terms) {
        this.compiler = compiler;
        this.runner = runner;
        this.terms = terms;
    }

    /** See {@link org.fovea.api.knowledge.Knowledge#select}. */
    public List<Object> select(String text, Map<String, ?> bindings, Function<String, @Nullable Object> placeholders) {
        CompiledQuery query = queries.get(text, this::compile);
        List<Input> inputs = inputs(query, bindings, placeholders);
        List<List<String>> names = inputs.stream().map(Input::variables).toList();
        int combinations = combinations(inputs);
        Set<Object> union = new LinkedHashSet<>();
        for (int i = 0; i < combinations; i++) {
            List<Object> answer =
                    answers.get(new Question(query, names, combination(inputs, i)), asked -> answer(asked, inputs));
            if (combinations == 1) {
                return answer;
            }
            union.addAll(answer);
        }
        return query.isOrdered()
                ? List.copyOf(union)
                : union.stream().sorted(NaturalOrder::compareValues).toList();
    }

    private CompiledQuery compile(String text) {
        QueryCompiler.Outcome outcome = compiler.compile(Snippet.of(new SourceFile("query", text)));
        CompiledQuery query = outcome.query();
        if (query != null) {
            return query;
        }
        Diagnostic fault = outcome.diagnostics().stream()
                .filter(Diagnostic::isError)
                .findFirst()
                .orElseThrow();
        throw new TemplateException(
                fault.message() + (fault.suggestion() == null ? "" : " (" + fault.suggestion() + ")"));
    }

    private List<Object> answer(Question question, List<Input> inputs) {
        CompiledQuery query = question.query();
        Map<Var, Node> values = new HashMap<>();
        for (int i = 0; i < inputs.size(); i++) {
            Input input = inputs.get(i);
            Node term = terms.term(question.values().get(i), input.label());
            input.variables().forEach(variable -> values.put(Var.alloc(variable), term));
        }
        try {
            Stream<Object> rows = runner.run(query, values).stream().map(terms::value);
            return (query.isOrdered() ? rows : query.slice(rows.sorted(NaturalOrder::compareValues)))
                    .distinct()
                    .toList();
        } catch (JenaException | InternalErrorException e) {
            throw new TemplateException(
                    "the query failed: " + String.valueOf(e.getMessage()).replace(QueryText.PLACEHOLDER, ""));
        } catch (StackOverflowError e) {
            throw new TemplateException("the query failed: it is too complex, or follows too long a path");
        }
    }

    private static List<Input> inputs(
            CompiledQuery query, Map<String, ?> bindings, Function<String, @Nullable Object> placeholders) {
        Map<String, @Nullable Object> given = new HashMap<>();
        for (Map.Entry<?, ?> binding : bindings.entrySet()) {
            String key = String.valueOf(binding.getKey());
            given.put(key.substring(key.startsWith("$$") ? 2 : key.startsWith("?") ? 1 : 0), binding.getValue());
        }
        List<Input> inputs = new ArrayList<>();
        for (String name : query.placeholders()) {
            String standIn = QueryText.PLACEHOLDER + name;
            String label = "$${{" + name + "}}";
            inputs.add(
                    given.containsKey(name)
                            ? input(List.of(standIn, name), label, given.remove(name))
                            : input(List.of(standIn), label, placeholders.apply(name)));
        }
        for (String name : query.variables()) {
            if (given.containsKey(name)) {
                inputs.add(input(List.of(name), "?" + name, given.get(name)));
            }
        }
        return inputs;
    }

    private static Input input(List<String> variables, String label, @Nullable Object value) {
        Input input = new Input(variables, label, new ArrayList<>());
        Object listed = value instanceof Object[] array ? Arrays.asList(array) : value;
        for (Object member : listed instanceof Collection<?> many ? many : Arrays.asList(listed)) {
            if (member == null) {
                throw new TemplateException(input.label() + " is null, or holds a null");
            }
            input.members().add(member instanceof CharSequence text ? text.toString() : member);
        }
        if (value instanceof Set<?> && !(value instanceof Area)) {
            input.members().sort(NaturalOrder::compareValues);
        }
        return input;
    }

    private static int combinations(List<Input> inputs) {
        double count = 1;
        for (Input input : inputs) {
            count *= input.members().size();
        }
        if (count > MAX_COMBINATIONS) {
            throw new TemplateException(
                    "the collections in this query have more than " + MAX_COMBINATIONS + " combinations");
        }
        return (int) count;
    }

    private static List<Object> combination(List<Input> inputs, int number) {
        Object[] values = new Object[inputs.size()];
        int rest = number;
        for (int i = values.length - 1; i >= 0; i--) {
            List<Object> members = inputs.get(i).members();
            values[i] = members.get(rest % members.size());
            rest /= members.size();
        }
        return List.of(values);
    }
}
