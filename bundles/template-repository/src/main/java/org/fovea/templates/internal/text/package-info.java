/** What all stages share: the list of mistakes, the limits, and embedded code as tokens. */
@NullMarked
package org.fovea.templates.internal.text;

import org.jspecify.annotations.NullMarked;
