/**
 * The backend for the master {@code yarn}. Start at {@link YarnBackendProvider}. The packages below
 * this one hold the submission, the ApplicationMaster and its allocator.
 */
@NullMarked
package io.spindle.yarn;

import org.jspecify.annotations.NullMarked;
