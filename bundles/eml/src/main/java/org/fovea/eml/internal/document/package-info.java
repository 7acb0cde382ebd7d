/** The documents that hold patterns: EML, a bare filter, a subscription, and a virtual sensor. */
@NullMarked
package org.fovea.eml.internal.document;

import org.jspecify.annotations.NullMarked;
