package org.fovea.eml.internal.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.fovea.eml.internal.filter.Condition;
import org.fovea.eml.internal.filter.ExpressionReader;
import org.fovea.eml.internal.filter.FilterReader;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.SchemaTypes;

/** Reads a {@code GenericView}. */
final class GenericViewReader {
    private final ExpressionReader expressions;
    private final FilterReader filters;

    GenericViewReader(ExpressionReader expressions) {
        this.expressions = expressions;
        this.filters = new FilterReader(expressions);
    }

    /** The parameters that the views of a document define. */
    static Set<String> parameters(Element root) {
        return root.findAll(part -> part.is(Namespace.EML, "ParameterDefinition")).stream()
                .flatMap(definition -> definition.children("ParameterIdentifier").stream())
                .map(Element::text)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The identifiers in an element, each of which must be among the defined ones. */
    static List<String> identifiers(Element holder, Set<String> defined) {
        for (Element identifier : holder.allow("ParameterIdentifier").children()) {
            if (!defined.contains(identifier.simpleText())) {
                throw identifier.error(
                        "unknown-reference", "the parameter " + Element.quote(identifier.text()) + " is not defined");
            }
        }
        return holder.children().stream().map(Element::text).toList();
    }

    View read(Element view) {
        view.allow("ParameterDefinitions", "InsertCriteria", "ReleaseCriteria", "SelectFunctionInvocation");
        Map<String, Condition> clearing = new LinkedHashMap<>();
        for (Element definition : entries(view, "ParameterDefinitions", "ParameterDefinition")) {
            definition.allow("ParameterIdentifier", "ViewClearingCondition");
            clearing.put(
                    definition.required("ParameterIdentifier").simpleText(),
                    definition
                            .optional("ViewClearingCondition")
                            .map(this::filter)
                            .orElse(scope -> false));
        }
        Condition insertion = Condition.all(entries(view, "InsertCriteria", "InsertCriterion").stream()
                .map(this::filter)
                .toList());
        List<View.Release> releases = entries(view, "ReleaseCriteria", "ReleaseCriterion").stream()
                .map(this::release)
                .toList();
        Element invocation = view.optional("SelectFunctionInvocation")
                .map(given -> given.allow("OnParameterUpdate", "ContentUpdate"))
                .filter(given -> !given.children().isEmpty())
                .orElse(null);
        if (invocation == null) {
            return new View.Generic(clearing, insertion, releases, clearing.keySet(), true, true);
        }
        List<String> updates = invocation
                .optional("OnParameterUpdate")
                .map(holder -> identifiers(holder, clearing.keySet()))
                .orElse(List.of());
        String change = invocation
                .optional("ContentUpdate")
                .map(update -> update.allow("OnInsert", "OnRelease", "OnContentChange")
                        .onlyChild()
                        .name())
                .orElse("");
        return new View.Generic(
                clearing,
                insertion,
                releases,
                Set.copyOf(updates),
                change.equals("OnInsert") || change.equals("OnContentChange"),
                change.equals("OnRelease") || change.equals("OnContentChange"));
    }

    private View.Release release(Element criterion) {
        Condition condition = filter(
                criterion.allow("ReleaseCondition", "StackFunction", "Batch").required("ReleaseCondition"));
        boolean batch = criterion
                .optional("Batch")
                .map(GenericViewReader::trueByDefault)
                .orElse(false);
        Element stack = criterion.optional("StackFunction").orElse(null);
        if (stack == null) {
            return new View.Release(condition, null, false, batch);
        }
        List<Element> functions = new ArrayList<>(stack.children());
        functions.removeAll(stack.children("Descending"));
        if (functions.size() != 1) {
            throw stack.error("wrong-content", stack.written() + " takes one Function");
        }
        boolean descending = stack.optional("Descending")
                .map(GenericViewReader::trueByDefault)
                .orElse(true);
        return new View.Release(condition, expressions.read(functions.get(0)), descending, batch);
    }

    private static boolean trueByDefault(Element flag) {
        return flag.simpleText().isEmpty() || SchemaTypes.bool(flag, flag.text());
    }

    private Condition filter(Element holder) {
        return filters.read(holder.onlyChild());
    }

    private static List<Element> entries(Element view, String list, String entry) {
        return view.optional(list).map(holder -> holder.allow(entry).children()).orElse(List.of());
    }
}
