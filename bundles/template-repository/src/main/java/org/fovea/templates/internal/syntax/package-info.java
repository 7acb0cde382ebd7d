/** The syntax tree of a template. */
@NullMarked
package org.fovea.templates.internal.syntax;

import org.jspecify.annotations.NullMarked;
