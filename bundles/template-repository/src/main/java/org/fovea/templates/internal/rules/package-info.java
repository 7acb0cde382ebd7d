/** Rule templates: compiled once, and bound to streams and values for each instance. */
@NullMarked
package org.fovea.templates.internal.rules;

import org.jspecify.annotations.NullMarked;
