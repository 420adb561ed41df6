/** {@code spindle history} and {@code spindle report}: commands on the user's event logs. */
@NullMarked
package io.spindle.client.history;

import org.jspecify.annotations.NullMarked;
