/** Sense-and-respond rules: their plain form, their check against a rule space, and their wording. */
@NullMarked
package org.fovea.rules.internal.rule;

import org.jspecify.annotations.NullMarked;
