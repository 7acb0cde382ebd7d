/** Business entities: their declared types, their tables, and the three kinds that are built in. */
@NullMarked
package org.fovea.rules.internal.entity;

import org.jspecify.annotations.NullMarked;
