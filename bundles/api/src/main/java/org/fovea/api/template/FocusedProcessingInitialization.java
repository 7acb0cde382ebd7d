package org.fovea.api.template;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Phase 2. Where a collision function is absent, the collision rules decide.
 *
 * @param duplicationThreshold zero switches the check off
 */
public record FocusedProcessingInitialization(
        Duration duplicationThreshold,
        RegistrationQuery potential,
        @Nullable Expression partialLaCollision,
        @Nullable Expression faCollision,
        List<CollisionRule> collisionRules) {}
