/** Reading and changing the rules of the deployed applications, as far as the caller may. */
@NullMarked
package org.fovea.desk.internal.rules;

import org.jspecify.annotations.NullMarked;
