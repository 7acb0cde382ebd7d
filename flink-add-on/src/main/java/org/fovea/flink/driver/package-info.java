/** The child process that holds Flink's classes: it runs a MiniCluster or is a cluster's client, and relays messages. */
@NullMarked
package org.fovea.flink.driver;

import org.jspecify.annotations.NullMarked;
