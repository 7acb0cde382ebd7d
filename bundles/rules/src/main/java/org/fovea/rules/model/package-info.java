/** Rule applications, as rule management on a server needs them. Exported to that bundle alone. */
@NullMarked
package org.fovea.rules.model;

import org.jspecify.annotations.NullMarked;
