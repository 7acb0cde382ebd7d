package org.fovea.templates.internal.mvel;

import java.io.Serializable;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.Expression;
import org.fovea.api.template.ProcessingContext;
import org.fovea.templates.internal.syntax.Value;
import org.jspecify.annotations.Nullable;
import org.mvel2.MVEL;
import org.mvel2.optimizers.OptimizerFactory;

/**
 * A compiled MVEL block. MVEL changes compiled code as it runs it, so that two threads must never share one copy. A
 * second copy is made only when the first is in use.
 */
final class MvelExpression implements Expression {
    private final Value.Script script;
    private final Program program;
    private final Queue<Serializable> idle = new ConcurrentLinkedQueue<>();

    MvelExpression(Value.Script script, Program program) {
        this.script = script;
        this.program = program;
    }

    /** Compiles the first copy. Throws whatever MVEL does. */
    void prepare() {
        ClassLoader before = enter();
        try {
            idle.add(program.compile());
        } finally {
            leave(before);
        }
    }

    @Override
    public @Nullable Object evaluate(ProcessingContext context) {
        if (program.text().isEmpty()) {
            return null;
        }
        Run run = new Run(program.overloads());
        ClassLoader before = enter();
        try {
            Serializable copy = Objects.requireNonNullElseGet(idle.poll(), program::compile);
            try {
                return MVEL.executeExpression(copy, new ContextVariables(context, run, program.variables()));
            } finally {
                idle.add(copy);
            }
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
            throw Failures.ofRun(e, script.code(), run.statement());
        } finally {
            leave(before);
        }
    }

    @Override
    public SourcePosition position() {
        return script.at().position();
    }

    /** MVEL looks for classes through the thread, also while running. */
    private ClassLoader enter() {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(program.imports().loader());
        return before;
    }

    /** MVEL leaves one of its classes on the thread, which may outlive this bundle. */
    private static void leave(ClassLoader before) {
        OptimizerFactory.clearThreadAccessorOptimizer();
        Thread.currentThread().setContextClassLoader(before);
    }
}
