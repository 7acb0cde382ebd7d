package org.fovea.eml.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Expression;
import org.fovea.eml.internal.filter.ExpressionReader;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.value.Arithmetic;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Values;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.SchemaTypes;

/** Reads a {@code SelectFunction}. */
final class SelectFunctionReader {
    private static final List<String> USER_DEFINED = List.of(
            "SelectFirst",
            "SelectDifference",
            "SelectStdDev",
            "GetAdditiveInverseValue",
            "predict",
            "classify",
            "score");
    private static final String PROPERTY = "propertyName";

    private final Extensions extensions;
    private final Set<String> parameters;

    SelectFunctionReader(Extensions extensions, Set<String> parameters) {
        this.extensions = extensions;
        this.parameters = parameters;
    }

    /** A function with neither name puts out under its pattern's id. */
    SelectFunction read(Element function, String patternId, Trigger trigger, Match.Names names) {
        function.allow(
                "SelectEvent",
                "SelectProperty",
                "SelectSum",
                "SelectAvg",
                "SelectMax",
                "SelectMin",
                "SelectCount",
                "NotifyOnSelect",
                "UserDefinedSelectFunction");
        String eventName = function.attribute("newEventName").orElse("");
        String outputName = function.attribute("outputName").orElse("");
        Element content = function.onlyChild();
        Selection selection =
                content.name().equals("SelectEvent") ? event(content, trigger, names) : selection(content);
        boolean onlySets =
                selection instanceof Selection.Value value && !value.updates().isEmpty();
        return new SelectFunction(
                eventName,
                eventName.isEmpty() && outputName.isEmpty() && !onlySets ? patternId : outputName,
                function.attribute("attributeName")
                        .filter(name -> !name.isEmpty())
                        .orElse(Event.VALUE),
                SchemaTypes.flag(function, "createCausality", false),
                selection,
                function.position());
    }

    /** With one operand, there is no doubt which event is meant. */
    private static Selection event(Element select, Trigger trigger, Match.Names names) {
        String name = select.allow().requiredAttribute("eventName");
        if (!(trigger instanceof Trigger.Complex complex) || complex.first().equals(complex.second())) {
            return new Selection.WholeEvent(names.first());
        }
        if (!name.equals(names.first()) && !name.equals(names.second())) {
            throw select.error(
                    "unknown-reference",
                    "there is no event " + Element.quote(name) + "; the operands are " + Element.quote(names.first())
                            + " and " + Element.quote(names.second()));
        }
        return new Selection.WholeEvent(name);
    }

    private Selection selection(Element select) {
        return switch (select.name()) {
            case "SelectProperty" -> {
                String path = select.allow("UpdateParameters").requiredAttribute(PROPERTY);
                yield new Selection.Value(
                        scope -> parameters.contains(path)
                                ? scope.parameters().get(path)
                                : scope.match().value(path),
                        select.optional("UpdateParameters")
                                .map(holder -> GenericViewReader.identifiers(holder, parameters))
                                .orElse(List.of()));
            }
            case "SelectSum" -> statistic(select, Selection.Figure.SUM);
            case "SelectAvg" -> statistic(select, Selection.Figure.AVERAGE);
            case "SelectMax" -> statistic(select, Selection.Figure.MAXIMUM);
            case "SelectMin" -> statistic(select, Selection.Figure.MINIMUM);
            case "SelectCount" -> {
                select.allow();
                yield new Selection.Count();
            }
            case "NotifyOnSelect" -> {
                String message = select.allow("Message").required("Message").simpleText();
                yield new Selection.Value(scope -> message, List.of());
            }
            default -> UserParameters.apply(select, "FunctionParameter", given -> userDefined(select, given));
        };
    }

    private static Selection statistic(Element select, Selection.Figure figure) {
        return new Selection.Statistic(figure, select.allow().requiredAttribute(PROPERTY));
    }

    private Selection userDefined(Element select, UserParameters given) {
        return switch (select.requiredAttribute("name").toLowerCase(Locale.ROOT)) {
            case "selectfirst" -> new Selection.First(given.required(PROPERTY));
            case "selectstddev" -> new Selection.Statistic(Selection.Figure.DEVIATION, given.required(PROPERTY));
            case "selectdifference" ->
                difference(given.required("firstReference"), given.required("secondReference"), select.position());
            case "getadditiveinversevalue" -> {
                String path = given.required(PROPERTY);
                yield new Selection.Value(
                        scope -> {
                            Quantity number = Values.number(scope.match().value(path));
                            return number == null
                                    ? null
                                    : number.with(number.amount().negate());
                        },
                        List.of());
            }
            case "predict", "classify", "score" -> model(select, given);
            default ->
                new Selection.Custom(
                        extensions.selectFunction(select, USER_DEFINED).create(given));
        };
    }

    /** The features are paths, with spaces between them. */
    private Selection model(Element select, UserParameters given) {
        String model = given.required("model");
        List<Expression> operands = new ArrayList<>(List.of(scope -> model));
        for (String path : given.optional("features").orElse(Event.VALUE).split("\\s+", 0)) {
            operands.add(scope -> scope.match().value(path));
        }
        return new Selection.Value(
                ExpressionReader.call(extensions.modelFunction(select, model), operands, select.position()), List.of());
    }

    private static Selection difference(String first, String second, SourcePosition position) {
        return new Selection.Value(
                ExpressionReader.arithmetic(
                        Arithmetic::subtract,
                        scope -> scope.match().value(first),
                        scope -> scope.match().value(second),
                        position),
                List.of());
    }
}
