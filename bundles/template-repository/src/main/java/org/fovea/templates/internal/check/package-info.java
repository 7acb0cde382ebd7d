/** Finds what the model forbids in a syntax tree. */
@NullMarked
package org.fovea.templates.internal.check;

import org.jspecify.annotations.NullMarked;
