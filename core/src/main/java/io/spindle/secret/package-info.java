/** What counts as a secret, by its name or by its place in a text. It depends on nothing else. */
@NullMarked
package io.spindle.secret;

import org.jspecify.annotations.NullMarked;
