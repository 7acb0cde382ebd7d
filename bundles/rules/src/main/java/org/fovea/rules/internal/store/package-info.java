/** The operators' rules and the edited blocks, which are part of an application's state. */
@NullMarked
package org.fovea.rules.internal.store;

import org.jspecify.annotations.NullMarked;
