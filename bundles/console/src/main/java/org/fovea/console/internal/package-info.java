/** The console's files, and its checks, trials and queries. */
@NullMarked
package org.fovea.console.internal;

import org.jspecify.annotations.NullMarked;
