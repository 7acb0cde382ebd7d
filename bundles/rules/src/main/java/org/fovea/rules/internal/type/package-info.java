/** The types of attributes, parameters and variables, and their values. */
@NullMarked
package org.fovea.rules.internal.type;

import org.jspecify.annotations.NullMarked;
