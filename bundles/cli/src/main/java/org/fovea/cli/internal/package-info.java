/**
 * The {@code fovea} command. A subcommand is a prototype-scoped {@code Callable<Integer>} service, from any bundle,
 * with the property {@code fovea.command=NAME} and picocli's annotations.
 */
@NullMarked
package org.fovea.cli.internal;

import org.jspecify.annotations.NullMarked;
