package org.fovea.templates.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.functions.ModelUse;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Section;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Token;
import org.jspecify.annotations.Nullable;

/** Finds the models and tables that a template names, so that it does not start without them. */
public final class ModelUses {
    private static final Set<String> TAKE_FEATURES = Set.of("predict", "classify", "score");

    private ModelUses() {}

    public static List<ModelUse> in(CheckedTemplate template) {
        List<ModelUse> uses = new ArrayList<>();
        for (Statement statement : template.syntax().statements()) {
            Stream.concat(
                            Walk.scripts(statement).stream(),
                            Walk.rules(statement).stream()
                                    .map(rule -> rule.text().code()))
                    .flatMap(code -> Call.in(code).stream())
                    .filter(Call::usesModel)
                    .forEach(call -> {
                        String name = name(call, template);
                        if (name != null) {
                            uses.add(new ModelUse(
                                    name,
                                    phase(statement.kind()),
                                    features(call),
                                    call.at().position()));
                        }
                    });
        }
        return List.copyOf(uses);
    }

    private static int phase(Kind kind) {
        if (kind == Kind.INDICATION_BUILDER) {
            return 1;
        }
        return kind.section() == Section.INITIALIZATION ? 2 : 3;
    }

    /** Null if only running tells. */
    private static @Nullable String name(Call call, CheckedTemplate template) {
        Token first = call.code().get(call.index() + 2);
        if (!call.code().isWholeArgument(call.index() + 2)) {
            return null;
        }
        String text = first.isString() ? first.content() : first.text();
        if (!text.contains("$$")) {
            return first.isString() ? text : null;
        }
        return template.parameters().get(text.replaceAll("[{}\\s]", "")) instanceof String name ? name : null;
    }

    /** One argument may be a list or a map of them all. */
    private static int features(Call call) {
        Code code = call.code();
        int open = call.index() + 1;
        int commas = (int) IntStream.range(open, code.partner(open))
                .filter(at -> code.has(at, ",") && code.enclosing(at) == open)
                .count();
        return TAKE_FEATURES.contains(call.method()) && commas > 1 ? commas : 0;
    }
}
