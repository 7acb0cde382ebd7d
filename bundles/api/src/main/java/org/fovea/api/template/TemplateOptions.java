package org.fovea.api.template;

import java.util.Map;

/**
 * The user's choices for a deployment.
 *
 * @param parameters values as typed, by name without {@code $$}; those that the template lacks are passed over
 * @param engine the one engine to use, or {@link #AUTO} for the best that takes each rule
 */
public record TemplateOptions(Map<String, String> parameters, String engine) {
    public static final String AUTO = "auto";
    public static final TemplateOptions DEFAULTS = new TemplateOptions(Map.of(), AUTO);
}
