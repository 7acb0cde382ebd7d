/** Helpers that several of our bundles share, and that are no part of the API. */
@NullMarked
package org.fovea.support;

import org.jspecify.annotations.NullMarked;
