package org.fovea.kernel.internal.code;

import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.kernel.internal.plan.Places;
import org.fovea.kernel.internal.plan.Plan;
import org.fovea.kernel.internal.run.Matcher;
import org.fovea.kernel.internal.run.RuleCode;

/** The compiled classes of one rule. */
public final class GeneratedCode implements RuleCode {
    private final Places places;
    private final int consequenceLine;
    private final Constructor<? extends Matcher> constructor;

    public GeneratedCode(Plan plan, RuleSource source) throws UnsupportedRuleException {
        Functions functions = source.functions();
        UserCodeWriter userCode = new UserCodeWriter(plan, functions);
        Map<String, String> sources = new LinkedHashMap<>();
        String matcher = new MatcherWriter(plan, source.slots(), userCode).source();
        sources.put(UserCodeWriter.CLASS_NAME, userCode.source());
        sources.put(MatcherWriter.CLASS_NAME, matcher);
        ClassLoader loader = JavaCompiler.compile(sources, functions.classLoader(Matcher.class.getClassLoader()));
        places = plan.places();
        consequenceLine = userCode.consequenceLine();
        try {
            constructor = loader.loadClass(MatcherWriter.CLASS_NAME)
                    .asSubclass(Matcher.class)
                    .getConstructor(Matcher.Setup.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the generated class is unusable", e);
        }
    }

    @Override
    public Matcher newMatcher(Matcher.Setup setup) {
        try {
            return constructor.newInstance(setup);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof Error error ? error : new LinkageError("the generated class is unusable", e);
        }
    }

    @Override
    public TemplateException conditionFailed(Throwable thrown) {
        return TemplateException.at(places.conditions(), thrown);
    }

    @Override
    public TemplateException consequenceFailed(Throwable thrown) {
        SourcePosition position = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getClassName().equals(UserCodeWriter.CLASS_NAME)
                        && frame.getMethodName().equals(UserCodeWriter.CONSEQUENCE))
                .findFirst()
                .map(frame -> places.statement(frame.getLineNumber() - consequenceLine))
                .orElseGet(places::consequence);
        return TemplateException.at(position, thrown);
    }
}
