/** What each replaceable service promises, as JUnit tests. Extend a contract, and hand it your implementation. */
@NullMarked
package org.fovea.contracts;

import org.jspecify.annotations.NullMarked;
