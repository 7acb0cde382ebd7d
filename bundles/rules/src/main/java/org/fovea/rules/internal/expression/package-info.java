/**
 * Event access expressions: statically typed, and compiled to a tree of functions. They reach Java only through the
 * built-in functions and the static methods of function libraries.
 */
@NullMarked
package org.fovea.rules.internal.expression;

import org.jspecify.annotations.NullMarked;
