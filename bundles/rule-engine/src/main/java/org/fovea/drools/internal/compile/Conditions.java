package org.fovea.drools.internal.compile;

import java.util.ArrayList;
import java.util.List;
import org.drools.base.base.ClassObjectType;
import org.drools.base.reteoo.InitialFactImpl;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Collect;
import org.drools.base.rule.EntryPointId;
import org.drools.base.rule.Forall;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.WindowReference;
import org.fovea.api.engine.RuleSource;
import org.fovea.drools.internal.session.Slot;

/** Walks a built rule's conditions. */
final class Conditions {
    private Conditions() {}

    /** All patterns within an element, in the order of the text. */
    static List<Pattern> patterns(RuleConditionElement element) {
        List<Pattern> found = new ArrayList<>();
        if (element instanceof Pattern pattern) {
            found.add(pattern);
        }
        element.getNestedElements().forEach(child -> found.addAll(patterns(child)));
        return found;
    }

    /** Whether an element holds a not, exists, forall, accumulate, collect or groupby. */
    static boolean isCompound(RuleConditionElement element) {
        return element instanceof Accumulate
                || element instanceof Collect
                || element instanceof Forall
                || (element instanceof GroupElement group && (group.isNot() || group.isExists()))
                || element.getNestedElements().stream().anyMatch(Conditions::isCompound);
    }

    /** Whether a pattern matches what was inserted, rather than the result of an expression or an accumulate. */
    static boolean readsMemory(Pattern pattern) {
        return (pattern.getSource() == null
                        || pattern.getSource() instanceof EntryPointId
                        || pattern.getSource() instanceof WindowReference)
                && typeOf(pattern) != InitialFactImpl.class;
    }

    static Class<?> typeOf(Pattern pattern) {
        return pattern.getObjectType() instanceof ClassObjectType type ? type.getClassType() : Object.class;
    }

    /** The entry point that a pattern names; empty if it names none. */
    static String entryPointOf(Pattern pattern) {
        return pattern.getSource() instanceof EntryPointId entry ? entry.getEntryPointId() : "";
    }

    static Slot slot(List<Pattern> patterns, int slot) {
        return new Slot(patterns.stream()
                .filter(pattern -> entryPointOf(pattern).equals(RuleSource.entryPoint(slot)))
                .<Class<?>>map(Conditions::typeOf)
                .distinct()
                .toList());
    }
}
