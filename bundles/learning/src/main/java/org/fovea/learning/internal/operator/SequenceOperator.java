package org.fovea.learning.internal.operator;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.results.Output;
import org.fovea.api.template.Formula;
import org.jspecify.annotations.Nullable;

/** Finds runs of consecutive events of one key that spell a pattern, and can wait for an event to stay away. */
public final class SequenceOperator implements StreamOperator {
    @Override
    public String name() {
        return "sequence";
    }

    @Override
    public Plan init(Setting settings, Context context) {
        settings.only("key", "pattern", "symbols", "within", "absent");
        Map<String, Setting> written = settings.require("symbols").entries();
        Set<String> variables = new LinkedHashSet<>();
        written.values().stream()
                .flatMap(symbol -> symbol.find("set").stream())
                .forEach(set -> variables.addAll(set.entries().keySet()));
        String[] names = Stream.concat(variables.stream(), Stream.of("first", "previous"))
                .toArray(String[]::new);
        List<String> texts = new ArrayList<>();
        Function<Setting, Formula> compiler = text -> {
            texts.add(text.text());
            return context.formula(text, names);
        };
        Map<String, Symbol> symbols = new LinkedHashMap<>();
        written.forEach((name, symbol) -> {
            symbol.only("when", "set");
            symbols.put(
                    name,
                    new Symbol(
                            symbol.find("when").map(compiler).orElse(Values.TRUE),
                            Values.formulas(symbol, "set", compiler)));
        });
        Optional<Setting> absent = settings.find("absent");
        absent.ifPresent(absence -> absence.only("for", "when"));
        return new Sequence(
                context,
                Values.keyOf(settings, context),
                Automaton.read(settings.require("pattern"), symbols.keySet()),
                symbols,
                List.copyOf(variables),
                settings.find("within").map(Setting::millis).orElse(0L),
                absent.map(absence -> absence.require("for").millis()).orElse(0L),
                absent.flatMap(absence -> absence.find("when")).map(compiler).orElse(Values.TRUE),
                texts.stream().anyMatch(text -> text.contains("first")));
    }

    record Symbol(Formula when, Map<String, Formula> set) {}

    /**
     * A checked sequence.
     *
     * @param within the longest from a match's first event to its last; 0 for no limit
     * @param silence how long a match then waits; 0 for not at all
     * @param cancels the events that must stay away meanwhile
     */
    record Sequence(
            Context context,
            Formula key,
            Automaton automaton,
            Map<String, Symbol> symbols,
            List<String> variables,
            long within,
            long silence,
            Formula cancels,
            boolean namesFirst)
            implements Plan {
        /** If any event cancels, none can come between a match and its confirmation. */
        boolean cancelsSome() {
            return !cancels.equals(Values.TRUE);
        }

        @Override
        public List<String> fields() {
            return Stream.concat(variables.stream(), Stream.of("start", "end", "events"))
                    .toList();
        }

        @Override
        public Instance open(Output output, @Nullable Object state) {
            return new RunningSequence(this, output, state);
        }
    }
}
