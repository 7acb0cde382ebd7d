package org.fovea.rules.internal.correlation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Values;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Asks the knowledge which values count as equal to one. Any thread. */
final class Synonyms {
    private static final int REMEMBERED = 100_000;
    private static final Pattern KEY = Pattern.compile("[?$]key\\b");

    private final @Nullable Knowledge knowledge;
    private final YamlNode query;
    private final Map<Object, List<Object>> answers = new ConcurrentHashMap<>();

    Synonyms(@Nullable Knowledge knowledge, YamlNode query) {
        this.knowledge = knowledge;
        this.query = query;
        if (!KEY.matcher(query.text()).find()) {
            throw query.error("wrong-value", "this query does not mention ?key, so all keys would be alike");
        }
        Snippet text = Snippet.of(new SourceFile("query", query.text()));
        for (Diagnostic mistake : knowledge == null ? List.<Diagnostic>of() : knowledge.check(text)) {
            if (mistake.isError()) {
                boolean early = mistake.code().equals("unknown-prefix");
                SourcePosition place = query.positionAt(offset(mistake.position()));
                throw new InputException(Diagnostic.error(
                                place, early ? ProcessingManager.MISSING_KNOWLEDGE : mistake.code(), mistake.message())
                        .suggest(mistake.suggestion()));
            }
        }
    }

    private int offset(SourcePosition within) {
        int lines = query.text()
                .lines()
                .limit(Math.max(0, within.line() - 1))
                .mapToInt(line -> line.length() + 1)
                .sum();
        return lines + Math.max(0, within.column() - 1);
    }

    /** The value itself comes first. */
    List<Object> of(Object value) {
        if (answers.size() > REMEMBERED) {
            answers.clear();
        }
        return answers.computeIfAbsent(value, this::ask);
    }

    private List<Object> ask(Object value) {
        Set<Object> all = new LinkedHashSet<>(List.of(value));
        if (knowledge != null) {
            try {
                Map<String, Object> key = Map.of("key", Objects.requireNonNull(Values.plain(value)));
                knowledge.select(query.text(), key, name -> null).forEach(answer -> all.add(Values.key(answer)));
            } catch (TemplateException failed) {
                throw new Failure(failed.problem(), query.position());
            }
        }
        return List.copyOf(all);
    }
}
