/** Deploys templates: parse, check, compile. */
@NullMarked
package org.fovea.templates.internal;

import org.jspecify.annotations.NullMarked;
