/**
 * Spark programs for the integration tests. All their processes run on one machine, so they tell a
 * test what happened by leaving files in a directory: see {@link Markers}.
 */
@NullMarked
package com.example.jobs;

import org.jspecify.annotations.NullMarked;
