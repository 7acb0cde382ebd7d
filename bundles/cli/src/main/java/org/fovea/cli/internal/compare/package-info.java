/** The commands that compare a run with an expectation or with another run. */
@NullMarked
package org.fovea.cli.internal.compare;

import org.jspecify.annotations.NullMarked;
