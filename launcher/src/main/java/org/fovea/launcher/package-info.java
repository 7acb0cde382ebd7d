/** Runs the bundles of a distribution on bare Felix, for commands that should not wait for Karaf. */
@NullMarked
package org.fovea.launcher;

import org.jspecify.annotations.NullMarked;
