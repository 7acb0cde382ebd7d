/** From text to syntax tree, reading on after errors. */
@NullMarked
package org.fovea.templates.internal.parser;

import org.jspecify.annotations.NullMarked;
