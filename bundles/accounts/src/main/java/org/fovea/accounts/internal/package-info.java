/** Accounts. */
@NullMarked
package org.fovea.accounts.internal;

import org.jspecify.annotations.NullMarked;
