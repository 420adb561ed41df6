/**
 * Finds what a program needs of Spark's API that Spindle lacks, and words it for the user.
 *
 * <p>{@link Linker} answers for a class file without running it, and {@link UnsupportedCall}
 * explains the JVM's linkage errors with the same answer. Class names here are the JVM's internal
 * ones, with slashes. Instances are for one thread. Uses nothing of the engine.
 */
@NullMarked
package io.spindle.linkage;

import org.jspecify.annotations.NullMarked;
