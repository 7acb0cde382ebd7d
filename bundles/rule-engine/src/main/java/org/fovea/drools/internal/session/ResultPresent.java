package org.fovea.drools.internal.session;

import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.Arrays;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.kie.api.runtime.rule.FactHandle;

/**
 * Lets an accumulate match only if each of its functions has a result. Drools' own handling of a missing result covers
 * only a single function, and corrupts the queues between network segments.
 */
@SuppressWarnings("serial") // Rule bases are never serialised.
final class ResultPresent implements AlphaNodeFieldConstraint {
    private final boolean several;

    ResultPresent(boolean several) {
        this.several = several;
    }

    @Override
    public boolean isAllowed(FactHandle handle, ValueResolver values) {
        return several ? !Arrays.asList((Object[]) handle.getObject()).contains(null) : handle.getObject() != null;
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
    public ResultPresent cloneIfInUse() {
        return this;
    }

    @Override
    public ResultPresent clone() {
        return this;
    }

    @Override
    public void writeExternal(ObjectOutput out) {}

    @Override
    public void readExternal(ObjectInput in) {}
}
