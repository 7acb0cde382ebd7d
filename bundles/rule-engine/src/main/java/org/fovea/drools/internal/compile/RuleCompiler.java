package org.fovea.drools.internal.compile;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.drools.compiler.compiler.JavaDialectConfiguration;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.mvel.expr.MvelEvaluator;
import org.drools.mvel.java.JavaRuleBuilderHelper;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.source.InputException;
import org.fovea.drools.internal.session.ContextLoader;
import org.kie.api.KieServices;
import org.mvel2.optimizers.OptimizerFactory;

/** Compiles each rule to a rule base of its own. Any thread. */
public final class RuleCompiler {
    private static final ClassLoader ENGINE = RuleCompiler.class.getClassLoader();

    /** Held, since a logger forgets its level once it is collected. */
    private static final Logger MVEL_LOG = Logger.getLogger("org.mvel2");

    static {
        // MVEL logs a stack trace for some syntax errors that it also throws.
        MVEL_LOG.setLevel(Level.OFF);
        // Drools looks its services up once, and would keep whichever loader it found them through.
        ContextLoader.with(ENGINE, KieServices::get);
        // Its default configuration keeps the loader of the first compilation, and with it that template's libraries.
        ContextLoader.with(ENGINE, JavaDialectConfiguration::getDefaultCompilerType);
        // MVEL's generated accessors behave differently from its reflective ones, and switch in by the wall clock.
        OptimizerFactory.setDefaultOptimizer(OptimizerFactory.SAFE_REFLECTIVE);
        // An expression builds its accessors as it is first evaluated, and sessions on several threads share it.
        MvelEvaluator.setEvaluatorType(MvelEvaluator.EvaluatorType.SYNCHRONIZED_TILL_EVALUATED);
    }

    private final PrefixTypes prefixTypes = new PrefixTypes();

    /** Throws an InputException if the rule or its prefix is faulty. One at a time, as MVEL's compiler has static state. */
    public CompiledRule compile(RuleSource source) {
        synchronized (RuleCompiler.class) {
            try {
                return build(source);
            } finally {
                // Drools writes Java from static templates, which keep the loader that they first ran with. This drops
                // them.
                JavaRuleBuilderHelper.setConsequenceTemplate("javaRule.mvel");
                JavaRuleBuilderHelper.setInvokerTemplate("javaInvokers.mvel");
            }
        }
    }

    private CompiledRule build(RuleSource source) {
        RuleText text = new RuleText(source.prefix(), source.body());
        RuleParser parser = new RuleParser(source, text);
        ClassLoader libraries = source.functions().classLoader(ENGINE);
        try {
            PackageDescr prefix = ContextLoader.with(libraries, parser::prefix);
            ClassLoader loader = prefix.getTypeDeclarations().isEmpty()
                            && prefix.getEnumDeclarations().isEmpty()
                    ? libraries
                    : prefixTypes.loaderFor(
                            source.prefix(), () -> new Compilation(source, text, libraries).types(prefix));
            return new Compilation(source, text, loader).rule(ContextLoader.with(loader, parser::rule));
        } catch (StackOverflowError e) {
            throw new InputException(source.body().position(), "rule-error", "the rule is nested too deeply");
        }
    }
}
