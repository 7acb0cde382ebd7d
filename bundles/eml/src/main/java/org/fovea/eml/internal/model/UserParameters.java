package org.fovea.eml.internal.model;

import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.fovea.api.eml.Parameters;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Spelling;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.SchemaTypes;

/** The parameters of a user-defined view or select function. */
final class UserParameters implements Parameters {
    private final Element owner;
    private final NavigableMap<String, Element> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> asked = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** The entries are named {@code ViewParameter} or {@code FunctionParameter}. */
    private UserParameters(Element owner, String entry) {
        this.owner = owner;
        owner.allow(entry + "s").optional(entry + "s").ifPresent(list -> {
            for (Element parameter : list.allow(entry).children()) {
                String name = parameter
                        .allow("UserParameterName", "UserParameterValue")
                        .required("UserParameterName")
                        .simpleText();
                if (given.put(name, parameter.required("UserParameterValue")) != null) {
                    throw parameter.error("repeated-element", "the parameter " + name + " is given twice");
                }
            }
        });
    }

    /** Refuses a parameter that the factory did not ask for. */
    static <T> T apply(Element owner, String entry, Function<UserParameters, T> factory) {
        UserParameters parameters = new UserParameters(owner, entry);
        String name = owner.requiredAttribute("name");
        T made;
        try {
            made = factory.apply(parameters);
        } catch (IllegalArgumentException e) {
            throw owner.error("bad-parameter", name + ": " + e.getMessage());
        }
        parameters.given.forEach((parameter, value) -> {
            if (!parameters.asked.contains(parameter)) {
                throw new InputException(Diagnostic.error(
                                value.position(),
                                "bad-parameter",
                                name + " has no parameter " + Element.quote(parameter))
                        .suggest(Spelling.didYouMean(parameter, parameters.asked)));
            }
        });
        return made;
    }

    @Override
    public Optional<String> optional(String name) {
        asked.add(name);
        return Optional.ofNullable(given.get(name)).map(Element::simpleText);
    }

    Element place(String name) {
        return given.getOrDefault(name, owner);
    }

    boolean flag(String name) {
        return optional(name).map(text -> SchemaTypes.bool(place(name), text)).orElse(false);
    }

    long duration(String name) {
        return SchemaTypes.duration(place(name), required(name));
    }
}
