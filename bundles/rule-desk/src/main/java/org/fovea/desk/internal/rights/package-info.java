/** Who has which role in which application and rule space. */
@NullMarked
package org.fovea.desk.internal.rights;

import org.jspecify.annotations.NullMarked;
