package org.fovea.eml.internal.model;

import java.util.List;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Guard;

/**
 * A pattern of any of the four kinds, which differ only in their trigger.
 *
 * @param fingerprint tells whether saved state still fits
 */
public record EventPattern(
        String id,
        String fingerprint,
        Trigger trigger,
        Match.Names names,
        Guard guard,
        View view,
        List<SelectFunction> selectFunctions,
        SourcePosition position) {}
