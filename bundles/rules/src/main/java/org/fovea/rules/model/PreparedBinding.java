package org.fovea.rules.model;

import java.util.Map;

/** A suggested pair of business pattern and business action, with defaults for the action's inputs. */
public record PreparedBinding(String pattern, String action, Map<String, Argument> inputs) {}
