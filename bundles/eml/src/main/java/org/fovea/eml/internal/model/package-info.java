/** One model for both versions of EML, and its reader. */
@NullMarked
package org.fovea.eml.internal.model;

import org.jspecify.annotations.NullMarked;
