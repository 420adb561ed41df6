/**
 * What a name can mean: the columns of each {@link Relation}, and the session's {@link
 * Environment}. {@link Match} finds a reference among them for the analyser. Relations are
 * immutable and may be shared by threads.
 */
@NullMarked
package io.spindle.sql.scope;

import org.jspecify.annotations.NullMarked;
