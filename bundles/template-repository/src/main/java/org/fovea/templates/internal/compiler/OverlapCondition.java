package org.fovea.templates.internal.compiler;

import java.math.BigDecimal;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.template.CollisionRule;

/** One comparison of a collision rule. In decimals, so that 29 of 100 nodes are exactly 29%. */
record OverlapCondition(boolean locked, String comparison, BigDecimal percentage) implements CollisionRule.Condition {
    @Override
    public boolean matches(CollisionTuple collision, int potentialLockedNodes) {
        int order = BigDecimal.valueOf(100L * (locked ? collision.gradeLa() : collision.gradeFa()))
                .compareTo(percentage.multiply(BigDecimal.valueOf(potentialLockedNodes)));
        return switch (comparison) {
            case "<" -> order < 0;
            case "<=" -> order <= 0;
            case ">" -> order > 0;
            case ">=" -> order >= 0;
            default -> order == 0;
        };
    }
}
