/** Runs a network of patterns. It is handed its time, and saves its state as plain data. */
@NullMarked
package org.fovea.eml.internal.engine;

import org.jspecify.annotations.NullMarked;
