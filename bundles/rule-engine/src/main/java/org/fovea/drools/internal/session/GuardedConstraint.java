package org.fovea.drools.internal.session;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.drools.base.RuleBuildContext;
import org.drools.base.base.ObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.MutableTypeConstraint;
import org.drools.base.rule.Pattern;
import org.drools.mvel.MVELConstraint;
import org.drools.util.bitmask.BitMask;
import org.fovea.api.source.Interruption;
import org.kie.api.runtime.rule.FactHandle;

/**
 * A constraint that is reported, and false, if it throws. Drools cannot index it either, so that MVEL alone decides
 * how values compare.
 */
// Rule bases are never serialised, and Drools' two declarations of cloneIfInUse disagree.
@SuppressWarnings({"serial", "unchecked"})
final class GuardedConstraint extends MutableTypeConstraint<ContextEntry> {
    private final MVELConstraint constraint;

    GuardedConstraint(MVELConstraint constraint) {
        this.constraint = constraint;
        setType(constraint.getType());
    }

    @Override
    public boolean isAllowed(FactHandle handle, ValueResolver values) {
        return holds(() -> constraint.isAllowed(handle, values));
    }

    @Override
    public boolean isAllowedCachedLeft(ContextEntry context, FactHandle handle) {
        return holds(() -> constraint.isAllowedCachedLeft(context, handle));
    }

    @Override
    public boolean isAllowedCachedRight(BaseTuple tuple, ContextEntry context) {
        return holds(() -> constraint.isAllowedCachedRight(tuple, context));
    }

    private static boolean holds(BooleanSupplier test) {
        Interruption.check();
        try {
            return test.getAsBoolean();
        } catch (RuntimeException | StackOverflowError e) {
            Evaluation.current().conditionFailed(e);
            return false;
        }
    }

    @Override
    public ContextEntry createContext() {
        return constraint.createContext();
    }

    @Override
    public Declaration[] getRequiredDeclarations() {
        return constraint.getRequiredDeclarations();
    }

    @Override
    public void replaceDeclaration(Declaration declaration, Declaration resolved) {
        constraint.replaceDeclaration(declaration, resolved);
    }

    @Override
    public boolean isTemporal() {
        return false;
    }

    @Override
    public BitMask getListenedPropertyMask(Optional<Pattern> pattern, ObjectType type, List<String> properties) {
        return constraint.getListenedPropertyMask(pattern, type, properties);
    }

    @Override
    public void registerEvaluationContext(RuleBuildContext context) {
        constraint.registerEvaluationContext(context);
    }

    @Override
    public GuardedConstraint clone() {
        return new GuardedConstraint(constraint.clone());
    }
}
