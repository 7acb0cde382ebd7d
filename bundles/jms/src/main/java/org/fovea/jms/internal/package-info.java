/** JMS Connector. */
@NullMarked
package org.fovea.jms.internal;

import org.jspecify.annotations.NullMarked;
