/** Errors that name their cause and remedy. Depends on nothing else in Spindle. */
@NullMarked
package io.spindle.error;

import org.jspecify.annotations.NullMarked;
