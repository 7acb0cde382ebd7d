package org.fovea.eml.internal.model;

import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Comparisons;
import org.fovea.eml.internal.filter.Condition;
import org.fovea.eml.internal.filter.ExpressionReader;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.filter.FilterReader;
import org.fovea.eml.internal.filter.Guard;
import org.fovea.eml.internal.xml.Element;

/** Reads an {@code EML} element of either version, and reports the first mistake of each pattern. */
public final class EmlReader {
    private static final int MAX_PATTERNS = 10_000;
    private static final int MAX_MISTAKES = 50;

    private final ExpressionReader expressions;
    private final TriggerReader triggers;
    private final ViewReader views;
    private final SelectFunctionReader selectFunctions;

    private EmlReader(
            Element root,
            Map<String, Element> patterns,
            Extensions extensions,
            ZoneId zone,
            Consumer<Diagnostic> warnings) {
        Set<String> parameters = GenericViewReader.parameters(root);
        expressions = new ExpressionReader(extensions, parameters, warnings);
        triggers = new TriggerReader(patterns, extensions, zone, new InputNames(patterns, warnings));
        views = new ViewReader(extensions, new GenericViewReader(expressions));
        selectFunctions = new SelectFunctionReader(extensions, parameters);
    }

    /** The zone is that of {@code TimerAt}. */
    public static Network read(Element root, Extensions extensions, ZoneId zone, Consumer<Diagnostic> warnings) {
        Map<String, Element> elements = index(root);
        EmlReader reader = new EmlReader(root, elements, extensions, zone, warnings);
        List<EventPattern> patterns = new ArrayList<>();
        List<Diagnostic> mistakes = new ArrayList<>();
        elements.forEach((id, element) -> {
            try {
                if (mistakes.size() < MAX_MISTAKES) {
                    EventPattern pattern = reader.pattern(id, element);
                    KnownAttributes.check(element);
                    DoubtfulPaths.check(element, pattern.names(), warning -> warnings.accept(within(id, warning)));
                    patterns.add(pattern);
                }
            } catch (InputException e) {
                e.diagnostics().forEach(mistake -> mistakes.add(within(id, mistake)));
            }
        });
        if (!mistakes.isEmpty()) {
            throw new InputException(mistakes);
        }
        Cycles.refuse(patterns);
        Network network = new Network(List.copyOf(patterns));
        if (network.outputs().isEmpty()) {
            warnings.accept(Diagnostic.warning(root.position(), "no-output", "no select function has an outputName"));
        }
        return network;
    }

    private static Diagnostic within(String id, Diagnostic mistake) {
        String message = "pattern \"" + id + "\": " + mistake.message();
        return new Diagnostic(mistake.severity(), mistake.position(), mistake.code(), message, mistake.suggestion());
    }

    private static Map<String, Element> index(Element root) {
        Map<String, Element> patterns = new LinkedHashMap<>();
        for (Element list : root.allow("SimplePatterns", "ComplexPatterns", "TimerPatterns", "RepetitivePatterns")
                .children()) {
            for (Element pattern : list.allow(
                            list.name().substring(0, list.name().length() - 1))
                    .children()) {
                String id = pattern.requiredAttribute("patternID");
                Element earlier = patterns.put(id, pattern);
                if (earlier != null) {
                    throw pattern.error(
                            "duplicate-pattern", "pattern \"" + id + "\": line " + earlier.line() + " has the same id");
                }
                if (patterns.size() > MAX_PATTERNS) {
                    throw pattern.error("too-large", "a document may have at most " + MAX_PATTERNS + " patterns");
                }
            }
        }
        return patterns;
    }

    private EventPattern pattern(String id, Element element) {
        Trigger trigger = triggers.read(element);
        Match.Names names = triggers.names(trigger, id);
        View view = element.name().equals("RepetitivePattern")
                ? new View.Batch(ViewReader.count(element), 0, false, false, View.Focus.REPETITION)
                : element.optional("View").map(views::read).orElse(View.ALL);
        List<SelectFunction> functions = TriggerReader.functions(element).stream()
                .map(function -> selectFunctions.read(function, id, trigger, names))
                .toList();
        return new EventPattern(
                id, fingerprint(element), trigger, names, guard(element), view, functions, element.position());
    }

    private Guard guard(Element pattern) {
        List<Condition> onEntry = new ArrayList<>();
        pattern.optional("PropertyRestrictions").ifPresent(list -> {
            for (Element restriction : list.allow("PropertyRestriction").children()) {
                Element value = restriction.allow("name", "value").required("value");
                onEntry.add(Comparisons.restriction(
                        restriction.required("name").simpleText(),
                        value.text(),
                        expressions.literal(value),
                        value.position()));
            }
        });
        Guard guard = pattern.optional("Guard")
                .map(holder -> new FilterReader(expressions).guard(List.of(holder.onlyChild())))
                .orElse(Guard.NONE);
        onEntry.add(guard.onEntry());
        return new Guard(Condition.all(onEntry), guard.onSelection());
    }

    /** Indentation changes nothing, so a document can be laid out anew and keep its state. */
    private static String fingerprint(Element pattern) {
        byte[] text = pattern.xml().replaceAll("\\s+", "").getBytes(StandardCharsets.UTF_8);
        return new Document("", text).sha256().substring(0, 16);
    }
}
