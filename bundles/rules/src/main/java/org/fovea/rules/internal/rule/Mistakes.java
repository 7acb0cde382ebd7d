package org.fovea.rules.internal.rule;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Interruption;
import org.fovea.rules.model.Inconsistency;
import org.fovea.yaml.YamlNode;

/** Collects the mistakes of a file, so that one does not hide the next. */
public final class Mistakes {
    private static final int MOST = 100;
    private static final Pattern STEP = Pattern.compile("[^.\\[\\]]+");

    private final Set<Diagnostic> found = new LinkedHashSet<>();

    public void attempt(Runnable reading) {
        Interruption.check();
        try {
            reading.run();
        } catch (InputException mistake) {
            found.addAll(mistake.diagnostics());
            if (found.size() >= MOST) {
                stopIfAny();
            }
        }
    }

    public void warn(YamlNode place, String code, String message) {
        if (found.size() < MOST) {
            found.add(Diagnostic.warning(place.position(), code, message));
        }
    }

    /** Throws all that have been found if one is an error, since what comes next builds on them. */
    public void stopIfAny() {
        if (found.stream().anyMatch(Diagnostic::isError)) {
            throw new InputException(all());
        }
    }

    public List<Diagnostic> all() {
        return found.stream()
                .sorted(Comparator.comparingInt(mistake -> mistake.position().line()))
                .toList();
    }

    /** An inconsistency at the place in a rule's declaration that its path leads to, or as near as can be. */
    public static Diagnostic placed(Inconsistency inconsistency, YamlNode rule) {
        YamlNode node = rule;
        for (Matcher step = STEP.matcher(inconsistency.path()); step.find(); ) {
            String name = step.group();
            if (step.start() > 0 && inconsistency.path().charAt(step.start() - 1) == '[') {
                node = node.items().get(Integer.parseInt(name));
            } else if (node.isMapping() && node.has(name)) {
                node = node.get(name);
            } else {
                break;
            }
        }
        String code = inconsistency.cause().name().toLowerCase(Locale.ROOT).replace('_', '-');
        return Diagnostic.error(node.position(), code.replaceFirst("(.*)-gone", "unknown-$1"), inconsistency.message());
    }
}
