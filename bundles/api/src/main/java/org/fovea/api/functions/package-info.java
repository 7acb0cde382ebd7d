/** What a bundle can add to the template language. */
@NullMarked
package org.fovea.api.functions;

import org.jspecify.annotations.NullMarked;
