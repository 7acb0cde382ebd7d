/** Who may do what: tokens and passwords, kept in the home folder. */
@NullMarked
package org.fovea.accounts.internal;

import org.jspecify.annotations.NullMarked;
