/** Pipelines: stream operators, wired in YAML and run as one program. */
@NullMarked
package org.fovea.learning.internal.pipeline;

import org.jspecify.annotations.NullMarked;
