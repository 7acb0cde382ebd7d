/** {@code fovea model}, for the command line and the Karaf shell. */
@NullMarked
package org.fovea.learning.internal.command;

import org.jspecify.annotations.NullMarked;
