package org.fovea.eml.internal.filter;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.fovea.api.eml.CustomOperator;
import org.fovea.api.eml.CustomSelectFunction;
import org.fovea.api.eml.CustomView;
import org.fovea.api.eml.EmlLibrary;
import org.fovea.api.eml.FilterFunction;
import org.fovea.api.eml.PatternEvent;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.fovea.api.source.TemplateException;
import org.fovea.eml.internal.xml.Element;
import org.jspecify.annotations.Nullable;

/** What a document can name beyond the language itself. Of two with one name, the earlier library's counts. */
public final class Extensions {
    private final NavigableMap<String, EmlLibrary.Factory<CustomView>> views = byName();
    private final NavigableMap<String, EmlLibrary.Factory<CustomSelectFunction>> selectFunctions = byName();
    private final NavigableMap<String, FilterFunction> filterFunctions = byName();
    private final NavigableMap<String, CustomOperator> operators = byName();
    private final Functions functions;

    public Extensions(List<? extends EmlLibrary> libraries, Functions functions) {
        this.functions = functions;
        for (EmlLibrary library : libraries) {
            library.views().forEach(views::putIfAbsent);
            library.selectFunctions().forEach(selectFunctions::putIfAbsent);
            library.filterFunctions().forEach(filterFunctions::putIfAbsent);
            library.operators().forEach(operators::putIfAbsent);
        }
        functions
                .windowFunctions()
                .forEach((name, function) -> selectFunctions.putIfAbsent(name, parameters -> {
                    String path = parameters.optional("propertyName").orElse("doubleValue");
                    return view -> apply(function, path, view);
                }));
        for (String name : ModelCalls.NAMES) {
            filterFunctions.putIfAbsent(name, (arguments, time) -> {
                Object answer = functions.modelsAt(time).call(name, arguments);
                // A filter compares single values.
                return name.equals("score") && answer instanceof Map<?, ?> whole
                        ? whole.get(whole.containsKey("score") ? "score" : "value")
                        : answer;
            });
        }
    }

    private static <T> NavigableMap<String, T> byName() {
        return new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    }

    private static @Nullable Double apply(WindowFunction function, String path, List<PatternEvent> view) {
        List<PatternEvent> readings = view.stream()
                .filter(event -> event.property(path) instanceof Double)
                .toList();
        return readings.isEmpty() ? null : function.apply(new Readings(readings, path));
    }

    private record Readings(List<PatternEvent> events, String path) implements Window {
        @Override
        public int size() {
            return events.size();
        }

        @Override
        public double value(int index) {
            return (Double) Objects.requireNonNull(events.get(index).property(path));
        }

        @Override
        public long timestamp(int index) {
            return events.get(index).endTime();
        }
    }

    public EmlLibrary.Factory<CustomView> view(Element use, Collection<String> builtIn) {
        return find(views, use, "view", builtIn);
    }

    public EmlLibrary.Factory<CustomSelectFunction> selectFunction(Element use, Collection<String> builtIn) {
        return find(selectFunctions, use, "select function", builtIn);
    }

    public CustomOperator operator(Element use) {
        return find(operators, use, "operator", List.of());
    }

    FilterFunction filterFunction(Element use, Collection<String> builtIn) {
        FilterFunction function = find(filterFunctions, use, "function", builtIn);
        if (ModelCalls.NAMES.stream().anyMatch(use.requiredAttribute("name")::equalsIgnoreCase)) {
            use.children().stream()
                    .limit(1)
                    .filter(first -> first.name().equals("Literal"))
                    .forEach(model -> functions.requireModel(model.text(), model.position()));
        }
        return function;
    }

    /** The model function that an element names, for a model that must be known. */
    public FilterFunction modelFunction(Element use, String model) {
        functions.requireModel(model, use.position());
        return find(filterFunctions, use, "function", List.of());
    }

    /** All kinds have one code, by which a server knows that a bundle may yet bring it. */
    private static <T> T find(NavigableMap<String, T> known, Element use, String kind, Collection<String> builtIn) {
        String name = use.requiredAttribute("name");
        T found = known.get(name);
        if (found == null) {
            List<String> names = new ArrayList<>(builtIn);
            names.addAll(known.keySet());
            throw new InputException(
                    Diagnostic.error(use.position(), "unknown-function", "unknown " + kind + " " + Element.quote(name))
                            .suggest(Spelling.didYouMean(name, names)));
        }
        return found;
    }

    /** Runs a plug-in's code, whose failure costs only this one result. */
    public static <T> @Nullable T call(Supplier<@Nullable T> code, SourcePosition position, Problems problems) {
        try {
            return code.get();
        } catch (RuntimeException e) {
            problems.error(position, TemplateException.at(position, e).problem());
            return null;
        }
    }
}
