/** YAML for the bundles that read it: every value knows its place, and its type comes from the reader, not its looks. */
@NullMarked
package org.fovea.yaml;

import org.jspecify.annotations.NullMarked;
