/** What the commands share: services, tables, errors and completion. */
@NullMarked
package org.fovea.shell.internal.support;

import org.jspecify.annotations.NullMarked;
