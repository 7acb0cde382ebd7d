/** Background knowledge: the monitored system in RDF, and the streams that it declares. */
@NullMarked
package org.fovea.api.knowledge;

import org.jspecify.annotations.NullMarked;
