/** Rules and blocks as the HTTP API spells them. */
@NullMarked
package org.fovea.desk.internal.forms;

import org.jspecify.annotations.NullMarked;
