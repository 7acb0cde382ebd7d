/** Reads an application's file, over the ready-made blocks. */
@NullMarked
package org.fovea.rules.internal.application;

import org.jspecify.annotations.NullMarked;
