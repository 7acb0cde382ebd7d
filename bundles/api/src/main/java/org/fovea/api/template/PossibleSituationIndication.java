package org.fovea.api.template;

/** What phase 0 builds phase 1 from. The builder reads the nodes as {@code $$indicationNodes}. */
public record PossibleSituationIndication(Expression indicationNodes, StreamProcessingBuilder builder) {}
