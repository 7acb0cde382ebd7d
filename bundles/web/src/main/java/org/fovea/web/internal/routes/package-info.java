/** The routes of the API, one class for each topic. {@code openapi.json} describes them. */
@NullMarked
package org.fovea.web.internal.routes;

import org.jspecify.annotations.NullMarked;
