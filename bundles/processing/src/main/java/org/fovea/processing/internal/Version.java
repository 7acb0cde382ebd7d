package org.fovea.processing.internal;

import org.fovea.api.template.ScenarioTemplate;

/** One version of a template, and what snapshots call it. */
record Version(String id, ScenarioTemplate template) {}
