package org.fovea.templates.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.Expression;
import org.fovea.api.template.Formula;
import org.fovea.api.template.Formulas;
import org.fovea.api.template.ProcessingContext;
import org.fovea.templates.internal.mvel.MvelCompiler;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Token;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Compiles a formula as a template's block, after putting {@code $$} before the names of its variables. */
@Component
public final class MvelFormulas implements Formulas {
    private static final String MARK = "$$";

    @Override
    public Formula compile(
            String text, IntFunction<SourcePosition> place, Predicate<String> known, Functions functions) {
        Diagnostics diagnostics = new Diagnostics();
        Code written = Code.scan(Snippet.of(new SourceFile("", text)), diagnostics);
        MvelCompiler compiler = new MvelCompiler(functions, diagnostics);
        List<Token> names = compiler.variablesIn(written);
        for (Token name : names) {
            if (!known.test(name.text())) {
                diagnostics.error(
                        written.source().slice(name.start(), name.end()),
                        "unknown-variable",
                        "there is no field or variable " + name.text());
            }
        }
        requireNoErrors(diagnostics, text, place);
        Snippet marked = marked(written.source(), names);
        Expression block = compiler.compile(new Value.Script(marked, Code.scan(marked, diagnostics)));
        requireNoErrors(diagnostics, text, place);
        IntStream.range(0, written.size())
                .filter(at -> written.isBareModelCall(at) && written.isWholeArgument(at + 2))
                .mapToObj(at -> written.get(at + 2))
                .filter(Token::isString)
                .forEach(model -> functions.requireModel(model.content(), place.apply(model.start())));
        List<String> read = names.stream().map(Token::text).distinct().toList();
        return new Compiled(block, read, written.size() == 1 && read.size() == 1, functions, place.apply(0));
    }

    private static Snippet marked(Snippet source, List<Token> names) {
        Snippet.Builder marked = source.rewrite();
        int done = 0;
        for (Token name : names) {
            marked.append(source.slice(done, name.start())).append(MARK);
            done = name.start();
        }
        return marked.append(source.slice(done, source.text().length())).build();
    }

    private static void requireNoErrors(Diagnostics diagnostics, String text, IntFunction<SourcePosition> place) {
        if (diagnostics.errors() > 0) {
            throw new InputException(diagnostics.sorted().stream()
                    .map(found -> new Diagnostic(
                            found.severity(),
                            place.apply(offset(found.position(), text)),
                            found.code(),
                            found.message().replace(MARK, ""),
                            found.suggestion()))
                    .toList());
        }
    }

    private static int offset(SourcePosition position, String text) {
        int lineStart = 0;
        for (int line = 1; line < position.line(); line++) {
            lineStart = text.indexOf('\n', lineStart) + 1;
        }
        return lineStart + Math.max(0, position.column() - 1);
    }

    private record Compiled(
            Expression block, List<String> names, boolean isOneName, Functions functions, SourcePosition position)
            implements Formula {
        @Override
        public @Nullable Object evaluate(Map<String, @Nullable Object> variables, long time) {
            if (isOneName && variables.containsKey(names.get(0))) {
                return variables.get(names.get(0));
            }
            Map<String, @Nullable Object> marked = new HashMap<>();
            names.stream().filter(variables::containsKey).forEach(name -> marked.put(MARK + name, variables.get(name)));
            ProcessingContext context = new ProcessingContext(null, Map.of(), marked);
            context.useModels(functions.modelsAt(time));
            try {
                return block.evaluate(context);
            } catch (TemplateException e) {
                throw new TemplateException(position, e.problem().replace(MARK, ""));
            }
        }
    }
}
