/** From a checked syntax tree to a template that runs. */
@NullMarked
package org.fovea.templates.internal.compiler;

import org.jspecify.annotations.NullMarked;
