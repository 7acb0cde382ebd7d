/** Reads XML into a small tree that knows where each element stands, and writes XML. */
@NullMarked
package org.fovea.eml.internal.xml;

import org.jspecify.annotations.NullMarked;
