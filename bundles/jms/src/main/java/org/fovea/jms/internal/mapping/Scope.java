package org.fovea.jms.internal.mapping;

import java.util.Map;

/**
 * What a rule can refer to.
 *
 * @param parts the topic's named parts
 * @param message {@code $}
 * @param item {@code @}
 */
record Scope(Map<String, String> parts, Json message, Json item) {}
