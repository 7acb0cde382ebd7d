package org.fovea.drools.internal.session;

import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.Arrays;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.kie.api.runtime.rule.FactHandle;

/** Lets an accumulate of several functions match only if each has a result, as an accumulate of one does. */
@SuppressWarnings("serial") // Rule bases are never serialised.
final class AllResultsPresent implements AlphaNodeFieldConstraint {
    @Override
    public boolean isAllowed(FactHandle handle, ValueResolver values) {
        return !Arrays.asList((Object[]) handle.getObject()).contains(null);
    }

    @Override
    public ConstraintType getType() {
        return ConstraintType.ALPHA;
    }

    @Override
    public boolean isTemporal() {
        return false;
    }

    @Override
    public Declaration[] getRequiredDeclarations() {
        return new Declaration[0];
    }

    @Override
    public void replaceDeclaration(Declaration declaration, Declaration resolved) {}

    @Override
    public AllResultsPresent cloneIfInUse() {
        return this;
    }

    @Override
    public AllResultsPresent clone() {
        return this;
    }

    @Override
    public void writeExternal(ObjectOutput out) {}

    @Override
    public void readExternal(ObjectInput in) {}
}
