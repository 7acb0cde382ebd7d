package org.fovea.drools.internal.session;

import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.accessor.EvalExpression;

/** An {@code eval} that is reported, and false, if it throws. */
record GuardedEval(EvalExpression expression) implements EvalExpression {
    @Override
    public boolean evaluate(BaseTuple tuple, Declaration[] declarations, ValueResolver values, Object context) {
        try {
            return expression.evaluate(tuple, declarations, values, context);
        } catch (Exception | StackOverflowError e) {
            Evaluation.current().conditionFailed(e);
            return false;
        }
    }

    @Override
    public Object createContext() {
        return expression.createContext();
    }

    @Override
    public void replaceDeclaration(Declaration declaration, Declaration resolved) {
        expression.replaceDeclaration(declaration, resolved);
    }

    @Override
    public GuardedEval clone() {
        return new GuardedEval(expression.clone());
    }
}
