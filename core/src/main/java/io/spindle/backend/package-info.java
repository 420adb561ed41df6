/**
 * What the programming model needs from a scheduler. A {@link BackendProvider} is found through
 * {@link java.util.ServiceLoader}, so this module knows nothing of YARN or the network.
 */
@NullMarked
package io.spindle.backend;

import org.jspecify.annotations.NullMarked;
