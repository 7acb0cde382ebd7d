package org.fovea.templates.internal.rules;

import java.util.List;

/**
 * One way to compile a rule template.
 *
 * @param types of its arguments
 * @param literals what stands for each of its structural placeholders
 */
record Form(List<Class<?>> types, List<String> literals) {}
