/**
 * What a SparkSession holds and does: its settings and views, its statements, and the running of
 * relations. Start at {@link Session}. Any thread may use a session.
 */
@NullMarked
package io.spindle.sql.session;

import org.jspecify.annotations.NullMarked;
