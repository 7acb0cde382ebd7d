package org.fovea.templates.internal.mvel;

import java.util.List;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.fovea.api.functions.Functions;
import org.fovea.api.template.Expression;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.BareCalls;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Token;
import org.mvel2.optimizers.OptimizerFactory;

/** Compiles the MVEL blocks of one template. */
public final class MvelCompiler {
    /** Held because the logging system keeps loggers, and their levels, only weakly. */
    private static final Logger MVEL_LOG = Logger.getLogger("org.mvel2");

    static {
        // MVEL logs a stack trace for errors that it also throws.
        MVEL_LOG.setLevel(Level.OFF);
        // MVEL's default turns hot code into bytecode, which breaks across class loaders and on new JDKs.
        OptimizerFactory.setDefaultOptimizer(OptimizerFactory.SAFE_REFLECTIVE);
        OptimizerFactory.clearThreadAccessorOptimizer();
    }

    private final Functions functions;
    private final ClassLoader loader;
    private final Diagnostics diagnostics;

    public MvelCompiler(Functions functions, Diagnostics diagnostics) {
        this.functions = functions;
        this.loader = functions.classLoader(MvelCompiler.class.getClassLoader());
        this.diagnostics = diagnostics;
    }

    /** The names in a formula that it does not define, and that are no class, function or member. */
    public List<Token> variablesIn(Code code) {
        Imports imports = new Imports(functions, loader);
        Set<String> own = new Locals(code).all();
        return IntStream.range(0, code.size())
                .filter(at -> !own.contains(code.get(at).text()) && !code.has(at - 1, "instanceof"))
                .filter(at -> !(code.has(at, "java") && code.has(at + 1, ".")))
                .filter(at -> Words.isName(code, at) && !code.isMember(at) && !code.has(at + 1, "("))
                .filter(at -> !code.get(at).isVariable() && !code.get(at).isIn(Words.LITERALS))
                .filter(at ->
                        !code.has(at + 1, ".") || imports.type(code.get(at).text()) == null)
                .mapToObj(code::get)
                .toList();
    }

    /** Reports a block's mistakes; what it gives for a faulty block must not be run. */
    public Expression compile(Value.Script script) {
        int errors = diagnostics.errors();
        Code code = BareCalls.qualified(script.code(), functions, name -> false);
        Imports imports = new Imports(functions, loader);
        Locals locals = new Locals(code);
        Rewriter rewriter = new Rewriter(code, imports, locals, diagnostics);
        String text = rewriter.rewrite();
        MvelExpression expression =
                new MvelExpression(script, new Program(text, imports, locals.shared(), rewriter.overloads()));
        if (diagnostics.errors() == errors && !diagnostics.isFull() && !text.isEmpty()) {
            try {
                expression.prepare();
            } catch (RuntimeException | StackOverflowError e) {
                diagnostics.error(code.at(Failures.statementOf(e)), "mvel", Failures.ofCompilation(e));
            }
        }
        return expression;
    }
}
